#include <catch2/catch.hpp>

#include <set>

#include "app/player.hpp"
#include "custom/custom_dialog.hpp"
#include "custom/shape_dialog.hpp"
#include "games/shaped/shaped_play.hpp"
#include "warren/maze/network_steering.hpp"
#include "warren/rules/shaped/recipes.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

Setup shaped_level(CellShape shape, int level = 1) {
    return shaped_setup({shape, level}, 1, Algorithm::backtracker);
}

ShapedView& shaped_view(Player& player) {
    return dynamic_cast<ShapedView&>(player.play_screen().view());
}

const ShapedGame& shaped_game(Player& player) {
    return shaped_view(player).maze();
}

Point pixel_of_cell(Player& player, CellId cell) {
    return shaped_view(player).camera().pixel_of(shaped_view(player).spot_of(cell));
}

/// Takes every passage there and back, but for those to the goal, which would end the game.
void explore(Player& player, std::set<std::array<CellId, 2>>& taken) {
    const ShapedGame& game = shaped_game(player);
    const CellId here = game.rabbit();
    for (const CellId way : game.cells().ways(here)) {
        if (way == game.network()->goal ||
            !taken.insert({std::min(here, way), std::max(here, way)}).second)
            continue;
        player.enter(way);
        REQUIRE(game.rabbit() == way);
        explore(player, taken);
        player.enter(here);
        REQUIRE(game.rabbit() == here);
    }
}

/// One corridor: along the top row, down the right side and back along the bottom.
Setup hairpin() {
    NetworkMaze maze{Network(CellShape::hex, {4, 2}, Tiling::make(CellShape::hex, {4, 2})->sites()),
                     0, 4};
    constexpr std::array corridor{0, 1, 2, 3, 7, 6, 5, 4};
    for (std::size_t i = 1; i < corridor.size(); ++i)
        maze.network.join(corridor[i - 1], corridor[i]);
    return {.mode = shaped_mode,
            .board = HeldCells{std::make_shared<const NetworkMaze>(std::move(maze))}};
}

}  // namespace

TEST_CASE("the arrow keys take every passage of every shape, at once and both ways") {
    const CellShape shape = GENERATE(from_range(catalogue_shapes));
    const int across = shape == CellShape::circle ? 4 : 7;
    Player player(shaped_setup({shape, 1, across, 0, 100}, 4, Algorithm::prim));
    std::set<std::array<CellId, 2>> taken;
    explore(player, taken);
    const Network& cells = shaped_game(player).cells();
    CHECK(taken.size() + cells.way_count(player.game().network()->goal) == cells.passages().size());
}

TEST_CASE("a shaped level earns stars and a record, which can be raced, and leads to the next") {
    Player player(shaped_level(CellShape::hex, 5));
    player.host.frame.has_pixels = false;
    player.win();
    player.wait(5500);
    CHECK(player.sees("ending.maze_won"_text));
    const Records& records = player.parts().session.records();
    CHECK(records.stars(shaped_mode, 5) == 3);
    const std::vector<Record> best = records.on({shaped_mode, 5});
    REQUIRE(best.size() == 1);

    player.tap(KeyName::enter);
    CHECK(player.game().network()->network.shape() == CellShape::circle);
    player.tap('3');
    CHECK(player.game().setup().level() == shaped_level(CellShape::circle, 3).level());

    player.parts().starter.race(best.front().replay);
    player.win();
    CHECK(player.game().moves() == best.front().replay.moves);
    REQUIRE(player.profile.flush());
    CHECK(Profile(*player.disk, "profile").records().on({shaped_mode, 5}).size() == 1);
}

TEST_CASE("a held key follows a corridor round its bends, unless it led nowhere") {
    Player player(hairpin());
    player.steer(Direction::right);
    player.down(KeyName::up);
    player.wait(1000);
    player.up(KeyName::up);
    CHECK(player.game().steps() == 1);

    player.down(KeyName::right);
    player.wait(1500);
    CHECK((player.game().outcome() == Outcome::won && player.game().steps() == 7));
}

TEST_CASE("a stick steers by its angle, and a push on the slant is one step") {
    Player player(hairpin());
    player.send(StickLean{{23'000, 23'000}});
    player.send(KeyPress{{KeyName::pad_down}});
    player.send(KeyPress{{KeyName::pad_right}});
    CHECK(shaped_game(player).rabbit() == 1);
    player.wait(2000);
    CHECK(shaped_game(player).rabbit() == 7);
    player.send(StickLean{{-30'000, 9'000}});
    player.wait(2000);
    CHECK(player.game().outcome() == Outcome::won);
}

TEST_CASE("a run with Shift is undone as one, and a hint stays with the maze") {
    Player player(shaped_level(CellShape::triangle, 2));
    const ShapedGame& game = shaped_game(player);
    const CellId first = game.way_to_goal(1).front();
    const auto ways = ways_by_key(game.cells(), game.rabbit());
    player.tap(Player::arrow(all_directions.at(std::ranges::find(ways, first) - ways.begin())),
               false, true);
    CHECK((game.steps() > 1 && game.cells().way_count(game.rabbit()) != 2));
    player.chord('Z');
    CHECK(game.steps() == 0);

    player.tap('H');
    CHECK(shaped_view(player).hint().size() == 4);
    player.enter(first);
    CHECK(shaped_view(player).hint().size() == 3);
    player.parts().starter.play({shaped_level(CellShape::triangle, 2)});
    player.win();
    CHECK(player.parts().session.records().stars(shaped_mode, player.game().setup().level()) == 2);
}

TEST_CASE(
    "a drag leads the rabbit along the route of every shape, and never straight to the goal") {
    Player player(shaped_level(GENERATE(from_range(catalogue_shapes)), 2));
    const ShapedGame& game = shaped_game(player);
    player.send(Pointer{Pointer::Kind::press, pixel_of_cell(player, game.rabbit())});
    const int shortest = game.shortest();
    SECTION("along") {
        for (const CellId cell : game.way_to_goal(1000)) {
            player.send(Pointer{Pointer::Kind::move, pixel_of_cell(player, cell)});
        }
        CHECK((game.outcome() == Outcome::won && game.steps() == shortest));
    }
    SECTION("straight") {
        player.send(Pointer{Pointer::Kind::move, pixel_of_cell(player, game.network()->goal)});
        player.wait(1000);
        CHECK(game.steps() < shortest / 2);
    }
}

TEST_CASE("a click walks to a cell in plain sight or on the trail, and to no other") {
    Player player(hairpin());
    player.click(pixel_of_cell(player, 4));
    CHECK(player.game().steps() == 0);
    for (const CellId cell : {3, 7, 5, 1}) {
        player.click(pixel_of_cell(player, cell));
        CHECK(shaped_game(player).rabbit() == cell);
    }
}

TEST_CASE("commands that need tiles are not available on cells, and every other one works") {
    Player player(shaped_level(CellShape::weave));
    player.host.frame.has_pixels = false;
    for (const Command command : {Command{CommandId::edit},
                                  {CommandId::play_as},
                                  {CommandId::swap_ends},
                                  {CommandId::move_goal},
                                  {CommandId::watch_making},
                                  {CommandId::watch_a_star},
                                  {CommandId::algorithm, static_cast<int>(Algorithm::eller)},
                                  {CommandId::level, 6}}) {
        CHECK(!player.parts().action_for(command));
    }
    for (const MenuItem& menu : player.app.menu()) {
        for (const MenuItem& item : menu.children) {
            if (!item.command || !item.enabled) continue;
            player.parts().starter.play({shaped_level(CellShape::weave)});
            player.send(*item.command);
            CHECK(!player.look().empty());
        }
    }
}

TEST_CASE("a word is typed into Custom maze, played, made anew and resumed") {
    Player player;
    player.host.frame.has_pixels = false;
    player.command(CommandId::custom);
    player.click_on("custom.of_cells"_text);
    REQUIRE(player.is_on<ShapeDialog>());
    player.click_on("custom.word"_text);
    player.type("Al");
    player.tap(KeyName::enter);
    REQUIRE(player.game().title() == "Al");
    CHECK(!player.parts().action_for({CommandId::copy_code}));

    const auto first = player.game().network();
    player.command(CommandId::new_game);
    const auto second = player.game().network();
    CHECK((second->network.count() == first->network.count() && *second != *first));
    player.enter(shaped_game(player).way_to_goal(1).front());

    player.command(CommandId::custom);
    CHECK(player.sees("custom.a_word"_text));
    player.click_on("custom.of_tiles"_text);
    CHECK(player.is_on<CustomDialog>());
    REQUIRE(player.app.save_now());
    Player later({}, player.disk);
    CHECK((*later.game().network() == *second && later.game().steps() == 1));
    CHECK(later.game().title() == "Al");
}

TEST_CASE("Custom maze takes a picture, and says what size it needs") {
    Player player;
    player.host.frame.has_pixels = false;
    player.disk->put("blot.png", "pixels");
    player.command(CommandId::custom_shape);
    player.send(FileDrop{"blot.png"});
    CHECK(player.sees("open.failed"_text));
    player.tap(KeyName::escape);

    player.host.picture.emplace(Size{30, 30}).pixels.assign(900, Ink::dark);
    player.send(FileDrop{"blot.png"});
    player.click_on("custom.across"_text);
    player.type("5");
    CHECK(player.sees({"custom.not_in_range"_text, "custom.across"_text, 15, max_cells_across}));
    player.type("0");
    player.tap(KeyName::enter);
    CHECK((player.game().title() == "blot.png" && player.game().size().width == 50));
}

TEST_CASE("the ground is painted once, and scrolling shows what a fresh painting would") {
    const Setup setup = shaped_setup({CellShape::weave, 1, 60}, 1, Algorithm::backtracker);
    Player player(Launch{Replay{setup}}, nullptr, {480, 320});
    const NetworkGround& ground = player.ui().painter().network_ground();
    player.look();
    const std::size_t at_first = ground.blocks_painted();
    CHECK((at_first > 0 && at_first <= 7 * 6));
    player.look();
    CHECK(ground.blocks_painted() == at_first);

    for (const CellId cell : shaped_game(player).way_to_goal(150)) player.enter(cell);
    player.wait(5000);
    player.look();
    CHECK(ground.blocks_painted() > at_first);
    Player fresh(Launch{player.parts().session.replay()}, nullptr, {480, 320});
    fresh.play_screen().show_board();
    fresh.look();
    const auto board_of = [](Player& one) {
        const Rect view = one.play_screen().view().camera().view();
        std::vector<Pixel> pixels;
        for (int y = 0; y < view.height; ++y) {
            const Pixel* const row = one.host.frame.pixels().row(y);
            pixels.insert(pixels.end(), row, row + view.width);
        }
        return pixels;
    };
    CHECK((board_of(player) == board_of(fresh)));
}
