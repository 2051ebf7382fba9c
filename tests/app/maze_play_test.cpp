#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "games/maze/maze_play.hpp"
#include "play/game_starter.hpp"
#include "support/every_game.hpp"

namespace warren::testing {
namespace {

MazeView& maze_view(Player& player) {
    return dynamic_cast<MazeView&>(player.play_screen().view());
}

/// Steps toward the goal.
void walk_on(Player& player, std::size_t steps) {
    const MazeGame& maze = maze_view(player).maze();
    for (const Direction step : maze.field().route_from(maze.rabbit(), steps)) player.steer(step);
}

}  // namespace

TEST_CASE("the first start is level 1, and Enter leads through all five to the finale") {
    Player player;
    for (int level = 1; level <= 5; ++level) {
        REQUIRE(player.game().setup().level() == level);
        player.win();
        if (level < 5) player.tap(KeyName::enter);
    }
    player.wait(1000);
    CHECK(player.sees("finale.maze"_text));
    CHECK(player.profile.records().stars(Mode::maze, 5) == 3);
    CHECK(player.profile.records().boards().size() == 5);
}

TEST_CASE("a hint marks five tiles of the route, goes as it is followed, and costs a star") {
    Player player;
    player.tap('H');
    const std::vector<Point> hint = maze_view(player).hint();
    REQUIRE(hint.size() == 5);
    walk_on(player, 2);
    CHECK(maze_view(player).maze().rabbit() == hint[1]);
    CHECK(std::ranges::equal(maze_view(player).hint(), std::span(hint).subspan(2)));
    player.win();
    CHECK(player.profile.records().stars(Mode::maze, 1) == 2);
}

TEST_CASE("the panel warns once the goal is out of reach, and the step after the limit loses") {
    Player player;
    const Direction way = *maze_view(player).maze().field().toward_goal({1, 1});
    const int spare = 60 - *facts_of(player.game()).shortest;
    for (int step = 0; step < 60; ++step) {
        if (step == spare) CHECK(!player.sees("panel.out_of_reach"_text));
        if (step == spare + 2) CHECK(player.sees("panel.out_of_reach"_text));
        player.steer(step % 2 == 0 ? way : opposite(way));
    }
    CHECK(player.phase() == Phase::running);
    player.steer(way);
    player.wait(1000);
    CHECK(player.sees("ending.out_of_steps"_text));

    const std::uint32_t seed = player.game().setup().seed;
    player.click_on("ending.try_again"_text);
    CHECK(player.game().setup().seed == seed);
    CHECK(player.game().moves().empty());
}

TEST_CASE("Restart, New and a change of level can be undone and redone") {
    Player player;
    walk_on(player, 7);
    const Replay before = player.parts().session.replay();
    SECTION("restart") {
        player.tap('R');
    }
    SECTION("new") {
        player.chord('N');
    }
    SECTION("level") {
        player.tap('4');
    }
    const std::uint32_t other_seed = player.game().setup().seed;
    REQUIRE(player.game().moves().empty());

    player.chord('Z');
    CHECK(write_replay(player.parts().session.replay()) == write_replay(before));
    player.chord('Y');
    CHECK(player.game().setup().seed == other_seed);
    CHECK(player.game().moves().empty());
}

TEST_CASE("a long game outlasts any number of slips onto New, and closing the window") {
    auto player = std::make_unique<Player>();
    walk_on(*player, 7);
    for (int slip = 0; slip < 40; ++slip) player->chord('N');
    REQUIRE(player->app.save_now());
    player = std::make_unique<Player>(Launch{}, player->disk);
    player->chord('Z');
    CHECK(player->game().moves().size() == 7);
}

TEST_CASE("undoing past a game keeps its moves, for Redo and on the disk") {
    Player player;
    player.tap('2');
    walk_on(player, 6);
    for (int press = 0; press < 7; ++press) player.chord('Z');
    REQUIRE(player.game().setup().level() == 1);
    REQUIRE(player.app.save_now());
    CHECK(Profile(*player.disk, "profile").games().front().moves.size() == 6);
    player.chord('Y');
    CHECK(player.game().moves().size() == 6);
}

TEST_CASE("with twelve longer games kept, neither New nor a restart of the program drops one") {
    auto player = std::make_unique<Player>();
    for (int game = 0; game < 12; ++game) {
        walk_on(*player, 5);
        player->chord('N');
    }
    walk_on(*player, 2);
    REQUIRE(player->app.save_now());
    player = std::make_unique<Player>(Launch{}, player->disk);
    REQUIRE(player->app.save_now());
    CHECK(player->profile.games().size() == 13);

    for (const char letter : {'N', 'N', 'Z', 'Z'}) player->chord(letter);
    CHECK(player->game().moves().size() == 2);
}

TEST_CASE("starting game after game from the command line keeps a bounded number") {
    auto disk = std::make_shared<MemoryFiles>();
    for (std::uint32_t seed = 0; seed < 16; ++seed) {
        Player player(Launch{Replay{{.seed = seed}}}, disk);
        walk_on(player, 1);
        REQUIRE(player.app.save_now());
    }
    CHECK(Profile(*disk, "profile").games().size() == 14);
}

TEST_CASE("seeing the route in the editor or in a saved file counts as a hint") {
    Player player;
    player.host.chosen_file = "answer.txt";
    player.command(GENERATE(CommandId::edit, CommandId::save_with_solution));
    if (!player.is_on<PlayScreen>()) {
        REQUIRE(player.stats().hints == 0);
        player.tap(GENERATE(character_key('H'), KeyName::erase));
        player.steer(Direction::left);
        player.tap(KeyName::space);
    }
    CHECK(player.stats().hints == 1);
}

TEST_CASE("a held Undo stops at the start of the game") {
    Player player;
    player.tap('2');
    walk_on(player, 3);
    for (int i = 0; i < 10; ++i) {
        player.send(KeyPress{player.key(character_key('Z')), true, false, i > 0});
    }
    CHECK(player.game().setup().level() == 2);
    CHECK(player.game().moves().empty());
}

TEST_CASE("a move is on the disk within two seconds") {
    Player player;
    walk_on(player, 4);
    player.wait(1900);
    player.profile.flush();
    Player after_a_kill({}, std::make_shared<MemoryFiles>(player.disk->contents()));
    CHECK(after_a_kill.game().moves() == player.game().moves());
    CHECK(after_a_kill.game().map() == player.game().map());
}

TEST_CASE("with a full disk the player is told once, and keeps the record") {
    Player player;
    player.disk->fill_disk();
    int times_told = 0;
    for (int level = 1; level <= 3; ++level) {
        player.win();
        player.profile.flush();
        player.send(Tick{});
        times_told += static_cast<int>(player.ui().toasts().showing().size());
        player.wait(30'000);
        player.tap(KeyName::enter);
    }
    CHECK(times_told == 1);
    player.disk->mend();
    REQUIRE(player.app.save_now());
    CHECK(Profile(*player.disk, "profile").records().boards().size() == 3);
}

TEST_CASE("while nothing moves, only the clock is redrawn, once a second") {
    Player player;
    walk_on(player, 1);
    player.wait(3000);
    player.profile.flush();
    player.wait(1000);
    player.look();
    player.app.repair();
    CHECK(player.app.next_tick() == player.now + 1000);
    player.wait(1000);
    REQUIRE(player.app.damage().size() == 1);
    const Rect damage = player.app.damage().front();
    CHECK(!damage.empty());
    CHECK(damage.size().area() < smallest_window.area() / 50);
}

TEST_CASE("the clock does not count a sleep") {
    Player player;
    walk_on(player, 1);
    player.wait(2000);
    player.now += 3'600'000;
    player.send(Tick{});
    CHECK(player.stats().elapsed_ms == 2000);
}

TEST_CASE("a name given after a win signs that record, as typed") {
    Player player;
    player.win();
    player.wait(1000);
    player.click_on("ending.sign"_text);
    for (const char* text : {"兔", "&", "%s", "\"", "🥕", "x"}) player.type(text);
    player.backspace();
    player.tap('R');
    player.tap(KeyName::enter);
    CHECK(player.profile.records().on({}).at(0).name == "兔&%s\"🥕");
    CHECK(player.phase() == Phase::over);
}

TEST_CASE("a race is on the record's own maze") {
    Player player;
    player.win();
    const Replay run = player.profile.records().on({}).at(0).replay;
    const Map maze = player.game().map();
    player.tap('3');
    player.parts().starter.race(run);
    CHECK(player.game().map() == maze);
    CHECK(player.game().moves().empty());
}

TEST_CASE("the zoom carries over to the next maze") {
    Player player;
    player.tap(KeyName::minus);
    const int tile = player.play_screen().view().camera().tile();
    player.tap('5');
    CHECK(player.play_screen().view().camera().tile() == tile);
    player.tap(KeyName::plus);
    CHECK(player.play_screen().view().camera().tile() > tile);
}

}  // namespace warren::testing
