#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "drawing/darkness.hpp"
#include "games/expedition/expedition_play.hpp"
#include "warren/maze/network_steering.hpp"
#include "warren/rules/shaped/recipes.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

const Setup first_expedition{.mode = expedition_mode, .seed = 1};

ShapedView& view_of_cells(Player& player) {
    return dynamic_cast<ShapedView&>(player.play_screen().view());
}

const ExpeditionGame& expedition_in(Player& player) {
    return dynamic_cast<const ExpeditionGame&>(player.game());
}

void reach_burrow(Player& player) {
    for (const CellId cell : expedition_in(player).way_to_goal(1000)) player.enter(cell);
}

void go_through_mazes(Player& player, int count) {
    for (int i = 0; i < count; ++i) {
        reach_burrow(player);
        player.steer(Direction::up);
    }
}

void spend_every_step(Player& player) {
    const ExpeditionGame& game = expedition_in(player);
    const CellId start = game.rabbit();
    while (game.outcome() == Outcome::playing)
        player.enter(game.rabbit() == start ? game.cells().ways(start)[0] : start);
    player.wait(5000);
}

std::string words_of_board(Player& player) {
    const Layout layout = player.layout();
    return std::ranges::find(layout.nodes(), Role::board, &Node::role)->value.in(Language::english);
}

int distance_from_unseen(Pixel colour) {
    int most = 0;
    for (const int shift : {0, 8, 16}) {
        const auto level = [shift](Pixel of) { return static_cast<int>(of >> shift & 0xFF); };
        most = std::max(most, std::abs(level(colour) - level(unseen_colour)));
    }
    return most;
}

/// Of the cells that are in view, those whose middle is not pitch dark must be the known ones.
void check_only_the_seen_shows(Player& player) {
    player.wait(1000);
    player.look();
    ShapedView& view = view_of_cells(player);
    int unseen = 0;
    for (CellId cell = 0; cell < view.maze().cells().count(); ++cell) {
        const Point pixel = view.camera().pixel_of(view.spot_of(cell));
        const Point rabbit = view.camera().pixel_of(view.spot_of(view.maze().rabbit()));
        // The marks of the keys lie round the rabbit, and a tunnel's light falls on its bridge.
        if (!view.camera().view().contains(pixel) || view.maze().cells().is_bridge(cell) ||
            Spot::of(pixel - rabbit).length() < std::max(view.camera().tile() * 2, 30)) {
            continue;
        }
        const Pixel colour = player.host.frame.pixels().row(pixel.y)[pixel.x];
        CAPTURE(cell, view.camera().tile());
        CHECK((distance_from_unseen(colour) > 8) == view.knows(cell));
        unseen += view.knows(cell) ? 0 : 1;
    }
    CHECK(unseen > 0);
}

}  // namespace

TEST_CASE("an expedition waits at each burrow for a new press, and spends no step on it") {
    Player player(first_expedition);
    player.host.frame.has_pixels = false;
    const ExpeditionGame& game = expedition_in(player);
    reach_burrow(player);
    const int spare = game.steps_left();
    CHECK(player.sees({"expedition.through"_text, 1, spare}));
    CHECK(!player.parts().action_for({CommandId::hint}));
    player.down(KeyName::down);
    player.wait(1500);
    player.up(KeyName::down);
    CHECK((game.depth() == 2 && game.steps_left() == spare + game.leg().steps));
    reach_burrow(player);
    player.click({200, 200});
    CHECK((game.depth() == 3 && game.path().size() == 1));
    CHECK(view_of_cells(player).music() == Music::rose);
}

TEST_CASE("an expedition is resumed after a restart or another game, ranked and replayed") {
    Player first(first_expedition);
    first.host.frame.has_pixels = false;
    go_through_mazes(first, 2);
    const int left = expedition_in(first).steps_left();
    for (int i = 0; i < 2; ++i) {
        first.parts().starter.play_level(Mode::maze, 1);
        first.steer((*first.game().solve(Progress::unwatched()))[0].first.value());
    }
    REQUIRE(first.app.save_now());

    Player player({}, first.disk);
    player.host.frame.has_pixels = false;
    player.command(CommandId::mode, static_cast<int>(expedition_mode));
    player.click_on("expedition.go_on"_text);
    REQUIRE((expedition_in(player).depth() == 3 && expedition_in(player).steps_left() == left));
    spend_every_step(player);
    CHECK(player.sees({"ending.place"_text, 1}));
    const Record record = player.profile.records().on({expedition_mode}).at(0);
    CHECK(record.score == 2);
    const Result<Replay> run = read_replay(write_replay(record.replay));
    const GameResult again = load_game(run->setup, run->moves);
    CHECK(((*again)->outcome() == Outcome::lost && (*again)->score() == 2));

    player.parts().replays.watch(*run);
    for (int i = 0; i < 60; ++i) {
        player.wait(500);
        player.look();
    }
    CHECK(player.sees("expedition.steps_left"_text));
    player.parts().starter.race(*run);
    go_through_mazes(player, 3);
    spend_every_step(player);
    CHECK(player.sees({"race.won_by"_text, Message("expedition.mazes"_text, 1)}));
    CHECK(player.profile.records().on({expedition_mode}).at(0).score == 3);
}

TEST_CASE("the fourth maze of an expedition is dark, and no command shows it") {
    Player player(Launch{Replay{first_expedition}}, nullptr, {480, 320});
    go_through_mazes(player, 3);
    for (const CellId cell : expedition_in(player).way_to_goal(3)) player.enter(cell);
    check_only_the_seen_shows(player);
    for (const CommandId id : {CommandId::next_view, CommandId::view, CommandId::save_as,
                               CommandId::save_with_solution, CommandId::edit}) {
        CHECK(!player.parts().action_for({id}));
    }
    player.command(CommandId::where);
    CHECK(words_of_board(player).starts_with("The burrow has not been seen yet."));
}

TEST_CASE("by lantern no unseen cell of any shape shows at any zoom, and daylight is a hint") {
    Setup setup = shaped_setup({GENERATE(from_range(catalogue_shapes)), 2}, 1, {});
    setup.view = View::lantern;
    Player player(Launch{Replay{setup}}, nullptr, {480, 320});
    ShapedView& view = view_of_cells(player);
    for (const CellId cell : view.maze().way_to_goal(12)) player.enter(cell);
    for (int zoom = 0; zoom < 3; ++zoom) {
        check_only_the_seen_shows(player);
        player.command(CommandId::zoom_out);
    }
    for (CellId cell = 0; cell < view.maze().cells().count(); ++cell) {
        if (!view.knows(cell)) player.click(view.camera().pixel_of(view.spot_of(cell)));
    }
    CHECK((player.game().steps() == 12 && player.stats().hints == 0));
    player.command(CommandId::next_view);
    CHECK((view.knows(player.game().network()->goal) && player.stats().hints == 1));
}

TEST_CASE("a shaped maze is won by lantern from the board's words alone") {
    Setup setup = shaped_setup({GENERATE(from_range(catalogue_shapes)), 1}, 2, {});
    setup.view = View::lantern;
    Player player(setup);
    player.host.frame.has_pixels = false;
    // A new way if there is one, and else a step taken back.
    std::vector<std::vector<Direction>> untried;
    for (bool is_new = true; words_of_board(player).find("You won.") == std::string::npos;) {
        const std::string open = words_of_board(player);
        if (is_new) untried.emplace_back();
        for (const Direction key : all_directions) {
            const std::string word = " " + way_word(key).in(Language::english);
            const std::size_t at = open.find(word, open.find("Open:"));
            if (is_new && at != std::string::npos && open.find(word + " (walked)") != at)
                untried.back().push_back(key);
        }
        is_new = !untried.back().empty();
        if (is_new) {
            player.steer(untried.back().back());
            untried.back().pop_back();
        } else {
            untried.pop_back();
            REQUIRE(!untried.empty());
            player.command(CommandId::undo);
        }
    }
    CHECK(player.game().outcome() == Outcome::won);
}
