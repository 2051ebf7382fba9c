#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "drawing/darkness.hpp"
#include "games/maze/maze_play.hpp"
#include "input/command_table.hpp"
#include "support/soak.hpp"
#include "warren/rules/chase/chase_game.hpp"

namespace warren::testing {
namespace {

Setup begun_in(View view, Setup setup = {.seed = 1}) {
    setup.view = view;
    return setup;
}

MazeView& viewed(Player& player) {
    return dynamic_cast<MazeView&>(player.play_screen().view());
}

std::vector<Pixel> settled_frame(Player& player) {
    player.wait(1000);
    player.look();
    return player.host.frame.picture().pixels;
}

Pixel pixel_on(Player& player, Point tile) {
    const Point pixel = viewed(player).camera().pixel_of(tile);
    return player.host.frame.picture().at(pixel.x, pixel.y);
}

/// The two differ only past what the rabbit sees from the first tiles of its corridor.
Setup one_of_two_gardens(bool first) {
    // clang-format off
    return first ? setup_on({"###############", "#S............#", "###.#########.#", "#...#.......#.#", "#.#####.###.#.#", "#.......#G....#", "###############"})
                 : setup_on({"###############", "#S..........#.#", "###.#######.#.#", "#...#G#.......#", "#.###.#.#####.#", "#.....#.......#", "###############"});
    // clang-format on
}

}  // namespace

TEST_CASE("the rabbit sees along straight lines, as far as its range, and is seen in turn") {
    const Grid grid = generate({.size = {21, 21}, .loops_percent = 90, .seed = 4});
    for (int i = 0; i < 21 * 21; ++i) {
        const Point from{i % 21, i / 21};
        if (grid.is_wall(from)) continue;
        for (const Point tile : tiles_in_sight(grid, from)) {
            REQUIRE(grid.is_floor(tile));
            REQUIRE(std::ranges::count(tiles_in_sight(grid, tile), from) == 1);
        }
    }
    const Grid corridor({20, 1}, Tile::floor);
    CHECK(tiles_in_sight(corridor, {0, 0}).back() == Point{sight_range, 0});
    CHECK(tiles_in_sight(setup_on({"S#.", "#..", "..G"}).map()->grid, {0, 0}).size() == 1);
}

TEST_CASE("by lantern what is in sight is lit, what was seen is dim, and the rest is dark") {
    Player player(begun_in(View::lantern, one_of_two_gardens(true)));
    const auto brightness = [&](Point tile) { return pixel_on(player, tile) >> 8 & 0xFF; };
    player.parts().preferences.change(
        [](Settings& chosen) { chosen.theme = Theme::high_contrast; });
    settled_frame(player);
    CHECK(pixel_on(player, {3, 3}) == pixel_on(player, {11, 5}));
    CHECK(pixel_on(player, {11, 5}) == unseen_colour);
    const Pixel lit = brightness({4, 1});
    for (const Direction step :
         {Direction::right, Direction::right, Direction::down, Direction::down})
        player.steer(step);
    settled_frame(player);
    CHECK(brightness({2, 3}) > brightness({6, 1}) + 50);
    CHECK(brightness({4, 1}) < lit);
    CHECK(brightness({6, 1}) > 50);
}

TEST_CASE("nothing that is shown or said in the dark depends on what has not been seen") {
    const View view = GENERATE(View::lantern, View::first_person);
    Player one(begun_in(view, one_of_two_gardens(true)));
    Player other(begun_in(view, one_of_two_gardens(false)));
    const auto check_after = [&](const std::function<void(Player&)>& deed) {
        deed(one);
        deed(other);
        CHECK(one.app.elements().elements == other.app.elements().elements);
        CHECK((settled_frame(one) == settled_frame(other)));
    };
    check_after([](Player& player) { player.steer(Direction::right); });
    check_after([](Player& player) { player.tap('G'); });
    check_after([](Player& player) {
        for (int i = 0; i < 4; ++i) player.tap(KeyName::down, true);
    });
    for (const int notches : {-9, 11}) {
        check_after([=](Player& player) {
            player.send(Pointer{Pointer::Kind::wheel, {99, 99}, {}, notches});
        });
    }
    check_after([](Player& player) { player.command(CommandId::pause); });
}

TEST_CASE("a replay and a loss stay in the dark, and a click there goes nowhere") {
    Player player(begun_in(View::lantern, one_of_two_gardens(true)));
    player.click(viewed(player).camera().pixel_of(Point{13, 1}));
    CHECK(player.game().steps() == 0);
    player.click(viewed(player).camera().pixel_of(Point{5, 1}));
    CHECK(player.game().steps() == 4);

    Player loser(begun_in(View::lantern));
    while (loser.phase() != Phase::over) {
        loser.steer(Direction::right);
        loser.steer(Direction::left);
    }
    const auto is_mostly_dark = [&] {
        const std::vector<Pixel> frame = settled_frame(loser);
        return std::ranges::count(frame, unseen_colour) > std::ssize(frame) / 3;
    };
    CHECK(is_mostly_dark());
    CHECK(loser.stats().hints == 0);
    loser.parts().replays.watch(loser.parts().session.replay(), false);
    REQUIRE_FALSE(loser.is_on<PlayScreen>());
    CHECK(is_mostly_dark());
}

TEST_CASE("V goes through the views, with daylight last, and only that is a hint") {
    const auto [begun, second] = GENERATE(std::pair(View::lantern, View::first_person),
                                          std::pair(View::first_person, View::lantern));
    Player player(begun_in(begun));
    player.tap('V');
    CHECK(viewed(player).shown() == second);
    player.tap(character_key('V'), false, true);
    CHECK(viewed(player).shown() == begun);
    player.tap(KeyName::pad_a);
    CHECK(player.stats().hints == 0);
    player.tap('V');
    CHECK(viewed(player).shown() == View::top);
    CHECK(player.stats().hints == 1);
    player.tap('R');
    CHECK(viewed(player).shown() == begun);
    CHECK(player.stats().hints == 1);

    Player by_day;
    for (int i = 0; i < 3; ++i) by_day.tap('V');
    CHECK(viewed(by_day).shown() == View::top);
    CHECK(by_day.stats().hints == 0);
}

TEST_CASE("every other look at the whole map is a hint in the dark") {
    const CommandId id =
        GENERATE(CommandId::edit, CommandId::print, CommandId::save_as, CommandId::move_goal,
                 CommandId::swap_ends, CommandId::play_as, CommandId::watch_making);
    CAPTURE(id);
    Player player(begun_in(View::lantern));
    const MazeFingerprint maze(player.game());
    player.steer(Direction::right);
    player.host.chosen_file = "plan.txt";
    REQUIRE_FALSE(player.profile.records().was_helped_on(maze));
    player.command(id);
    CHECK(player.profile.records().was_helped_on(maze));
}

TEST_CASE("no command gives the dark away without counting a hint") {
    const std::span<const CommandRow> rows = command_table();
    for (std::size_t row = 0; row < rows.size(); row += repeats(11, 1)) {
        // From inside, the end of a long corridor is rightly in sight.
        if (rows[row].id == CommandId::next_view) continue;
        CAPTURE(row);
        bool counted = false;
        const auto all_that_is_given = [&](bool first) {
            Player player(begun_in(View::lantern, one_of_two_gardens(first)));
            const MazeFingerprint maze(player.game());
            player.steer(Direction::right);
            player.host.chosen_file = "plan.txt";
            player.command(rows[row].id, rows[row].id == CommandId::level ? 1 : 0);
            counted = player.profile.records().was_helped_on(maze);
            // A replay is there to be watched, and shows no more than its game did.
            const bool is_saved =
                rows[row].id != CommandId::save_replay && player.disk->exists("plan.txt");
            return std::tuple(settled_frame(player), player.host.clipboard.content,
                              is_saved && first);
        };
        const bool differs = all_that_is_given(true) != all_that_is_given(false);
        CHECK((counted || !differs));
    }
}

TEST_CASE("a replay by day of the maze in play is a hint in the dark") {
    Player player(begun_in(View::lantern));
    const View view = GENERATE(View::top, View::lantern);
    player.parts().replays.watch({begun_in(view), {{Direction::right}}});
    player.wait(1);
    CHECK(player.stats().hints == (view == View::top ? 1 : 0));
}

TEST_CASE("the Level menu begins a game in a view, which later levels and new mazes keep") {
    Player player;
    player.command(CommandId::begin_in, static_cast<int>(View::lantern));
    player.win();
    player.tap(KeyName::enter);
    CHECK(player.game().setup().level() == 2);
    player.chord('N');
    player.tap('4');
    CHECK(player.game().setup().level() == 4);
    CHECK(player.game().setup().view == View::lantern);
    CHECK(player.stats().hints == 0);
    player.command(CommandId::custom);
    player.tap(KeyName::enter);
    CHECK(player.game().setup().size());
    CHECK(player.game().setup().view == View::lantern);

    player.parts().starter.play_mode(chase_mode);
    CHECK_FALSE(player.parts().action_for({CommandId::next_view}));
    player.command(CommandId::begin_in, static_cast<int>(View::first_person));
    CHECK(player.game().setup().mode == Mode::maze);
    CHECK(viewed(player).shown() == View::first_person);
}

TEST_CASE("in the first person the rabbit starts facing the first open way") {
    const auto facing_on = [](const std::vector<std::string>& rows) {
        Player player(begun_in(View::first_person, setup_on(rows)));
        return viewed(player).facing();
    };
    CHECK(facing_on({"G..", ".S.", "..."}) == Direction::right);
    CHECK(facing_on({"G..", ".S#", "..."}) == Direction::down);
    CHECK(facing_on({"G..", ".S#", ".#."}) == Direction::left);
    CHECK(facing_on({"G..", "#S#", ".#."}) == Direction::up);
}

TEST_CASE(
    "in the first person keys, gamepad and mouse step and turn alike, and a turn is no move") {
    const int hand = GENERATE(0, 1, 2);
    Player player(begun_in(View::first_person, setup_on({"S...", "....", "...G"})));
    const Rect board = viewed(player).camera().view();
    const auto press = [&](Direction key) {
        constexpr std::array pad{KeyName::pad_up, KeyName::pad_left, KeyName::pad_down,
                                 KeyName::pad_right};
        const std::array<Point, 4> places{board.centre(),
                                          {9, 200},
                                          {board.centre().x, board.bottom() - 9},
                                          {board.right() - 9, 200}};
        const auto index = static_cast<std::size_t>(key);
        hand == 2 ? player.click(places[index])
                  : player.tap(hand == 1 ? pad[index] : Player::arrow(key));
    };
    using enum Direction;
    for (const Direction key : {up, right, up, left, down, left, left}) press(key);
    CHECK(player.game().moves() == std::vector<Move>{{right}, {down}, {left}});
    CHECK(viewed(player).facing() == left);
}

TEST_CASE("in the first person a held key walks on, but turns only once, and a run follows bends") {
    Player player(begun_in(View::first_person, setup_on({"S...#", "###.#", "G....", "###.#"})));
    player.down(KeyName::up);
    player.wait(2000);
    player.up(KeyName::up);
    CHECK(player.game().player() == Point{3, 0});
    player.down(KeyName::left);
    player.wait(2000);
    player.up(KeyName::left);
    CHECK(viewed(player).facing() == Direction::up);

    player.tap('R');
    player.tap(KeyName::up, false, true);
    CHECK(player.game().player() == Point{3, 2});
    CHECK(viewed(player).facing() == Direction::down);
}

TEST_CASE("a step or turn glides unless motion is reduced, and a still view is not drawn again") {
    Player player(begun_in(View::first_person));
    using enum Direction;
    for (const auto& [key, reduced] :
         {std::pair{up, false}, {left, false}, {right, true}, {up, true}}) {
        player.host.system.reduced_motion = reduced;
        player.send(SystemChange{});
        const std::vector<Pixel> before = settled_frame(player);
        player.steer(key);
        CHECK(viewed(player).moving() == !reduced);
        CHECK((settled_frame(player) != before));
    }
    player.ui().take_damage();
    player.wait(5000);
    for (const Rect damage : player.app.damage())
        CHECK(damage.overlap(viewed(player).camera().view()).empty());
    CHECK(player.app.next_tick() > player.now);
}

TEST_CASE("the rays fill just the area asked for, as in a whole frame, at any size and bearing") {
    FakeCanvas canvas;
    Sprites sprites(canvas);
    InsideArt art(sprites);
    const Grid field({70, 3}, Tile::floor);
    double bearing = -1;
    for (const Size size :
         {Size{1, 1}, Size{3, 200}, Size{333, 2}, Size{321, 200}, Size{1301, 801}}) {
        const InsideScene scene{field,
                                palette_of(Theme::garden),
                                {1.3, 1.49},
                                bearing += 0.45,
                                [](Point) { return PathLook(); },
                                [](Point) { return std::optional<Art>(); },
                                {{{Art::oak}, {3, -1}, 2, 0.4}, {{Art::carrot}, {2, 1}, 0.6}}};
        const Rect view = Rect::at({2, 2}, size);
        Image whole(view.inset(-2).size());
        Image part = whole;
        const Rect area{3, 3, size.width / 2, size.height / 2};
        cast_rays(whole.view(), view, view, art, scene);
        cast_rays(part.view(), view, area, art, scene);
        int wrong = 0;
        for (int y = 0; y < whole.size.height; ++y) {
            for (int x = 0; x < whole.size.width; ++x) {
                wrong += (whole.at(x, y) != 0) != view.contains({x, y}) ? 1 : 0;
                wrong += part.at(x, y) != (area.contains({x, y}) ? whole.at(x, y) : 0) ? 1 : 0;
            }
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("the first two levels fit the window, and on the third a badge points to the carrot") {
    const auto shows_badge = [](Player& player) {
        settled_frame(player);
        const Rect board = viewed(player).camera().view();
        // The fake art is a square of one colour, and the carrot itself is out of view.
        const Pixel carrot = player.host.frame.load(Art::carrot).at(0, 0);
        for (int y = board.centre().y; y < board.bottom(); ++y) {
            for (int x = board.centre().x; x < board.right(); ++x) {
                if (player.host.frame.picture().at(x, y) == carrot) return true;
            }
        }
        return false;
    };
    for (const int level : {1, 2, 3}) {
        Player player(Setup{.seed = 1, .board = StockLevel{level}});
        const Camera& camera = viewed(player).camera();
        const Rect maze = Rect::at({}, player.game().size());
        CHECK((camera.visible_tiles().inset(1).overlap(maze) == maze) == (level < 3));
        if (level < 3) continue;
        REQUIRE_FALSE(camera.visible_tiles().contains(player.game().map().goals.front()));
        CHECK(shows_badge(player));
        player.tap('V');
        CHECK_FALSE(shows_badge(player));
    }
}

TEST_CASE("the minimap shows the ghost") {
    Player player(Setup{.seed = 1, .board = StockLevel{3}});
    const auto blue_in_panel = [&] {
        const std::vector<Pixel> frame = settled_frame(player);
        return std::ranges::count(frame, player.ui().painter().palette().path_blue);
    };
    CHECK(blue_in_panel() == 0);
    player.parts().starter.race(
        {player.game().setup(), *player.game().solve(Progress::unwatched()), {.elapsed_ms = 9000}});
    player.steer(Direction::up);
    CHECK(blue_in_panel() > 0);
}

}  // namespace warren::testing
