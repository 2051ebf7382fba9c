#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "games/maze/maze_play.hpp"
#include "support/every_game.hpp"
#include "warren/formats/share_code.hpp"

namespace warren::testing {

TEST_CASE("help stays with the maze, however the player comes back to it") {
    auto player = std::make_unique<Player>();
    const std::string code = *write_share_code(player->game().setup());
    SECTION("a restart") {
        player->tap('H');
        player->tap('R');
    }
    SECTION("an undo to the run before the hint") {
        player->tap('R');
        player->tap('H');
        player->chord('Z');
    }
    SECTION("a code, pasted after closing the window") {
        player->tap('H');
        player->tap('3');
        REQUIRE(player->app.save_now());
        player = std::make_unique<Player>(Launch{}, player->disk);
        player->host.clipboard = {Pasted::Kind::text, code};
        player->chord('V');
    }
    SECTION("a hint on a copy of the map") {
        player->command(CommandId::play_as, static_cast<int>(Mode::maze));
        player->tap('H');
        player->chord('Z');
    }
    SECTION("the route that a loss shows") {
        const Direction way = *player->game().solve(Progress::unwatched())->front().first;
        for (int step = 0; step <= 60; ++step) player->steer(step % 2 == 0 ? way : opposite(way));
        player->tap(KeyName::enter);
    }
    SECTION("a winning replay from a file") {
        const Game& game = player->game();
        player->disk->put("win.replay",
                          write_replay({game.setup(), *game.solve(Progress::unwatched())}));
        player->send(FileDrop{"win.replay"});
        player->tap(KeyName::escape);
    }
    REQUIRE(write_share_code(player->game().setup()) == code);
    player->win();
    CHECK(player->profile.records().stars(Mode::maze, 1) == 2);

    player->wait(1000);
    player->host.next_seed = 50;
    player->click_on("ending.new_maze"_text);
    player->win();
    CHECK(player->profile.records().stars(Mode::maze, 1) == 3);
}

TEST_CASE("a pause shows nothing of the maze") {
    const auto paused_picture = [](std::uint32_t seed) {
        Player player(Setup{.seed = seed});
        player.command(CommandId::start);
        player.tap(KeyName::space);
        player.look();
        return player.host.frame.picture().pixels;
    };
    CHECK((paused_picture(1) == paused_picture(2)));
    Player first(Setup{.seed = 1});
    Player second(Setup{.seed = 2});
    first.look();
    second.look();
    CHECK((first.host.frame.picture().pixels != second.host.frame.picture().pixels));
}

TEST_CASE("the clock counts the time for which another screen shows the maze") {
    Player player;
    player.steer(*player.game().solve(Progress::unwatched())->front().first);
    player.command(GENERATE(CommandId::edit, CommandId::move_goal, CommandId::print));
    player.wait(12'000);
    player.tap(KeyName::escape);
    CHECK(player.stats().elapsed_ms == 12'000);
}

TEST_CASE("the finale waits until every level is won") {
    Player player(Setup{.board = StockLevel{5}});
    for (const int level : {5, 1, 2, 3, 4}) {
        REQUIRE(player.game().setup().level() == level);
        player.win();
        player.wait(1000);
        CHECK(player.sees("finale.maze"_text) == (level == 4));
        player.tap(KeyName::enter);
    }

    Player snake(Setup{.mode = campaign_mode, .board = StockLevel{8}});
    snake.win();
    snake.wait(1000);
    CHECK(snake.sees("ending.escaped"_text));
}

TEST_CASE("the campaign's score outlasts another game and closing, on its own difficulty") {
    Player first(Setup{.mode = campaign_mode});
    const int points = 10 * first.game().map().quota;
    first.win();
    first.command(CommandId::mode, static_cast<int>(Mode::maze));
    REQUIRE(first.app.save_now());

    Player second({}, first.disk);
    second.command(CommandId::mode, static_cast<int>(campaign_mode));
    second.tap('2');
    CHECK(second.stats().carried_score == points);
    second.parts().preferences.change(
        [](Settings& chosen) { chosen.difficulty = Difficulty::hard; });
    second.send(Tick{});
    CHECK(second.stats().carried_score == 0);
}

TEST_CASE("a run is slow enough to follow, and its paw prints keep behind it") {
    Player player(setup_on({"S" + std::string(39, '.') + "G"}));
    const auto& view = dynamic_cast<MazeView&>(player.play_screen().view());
    player.tap(KeyName::right, false, true);
    REQUIRE(player.game().outcome() == Outcome::won);
    player.wait(1100);
    CHECK(view.trail().onward_from({19, 0}) == Point{20, 0});
    CHECK(!view.trail().onward_from({21, 0}));
    CHECK(!player.sees("ending.maze_won"_text));
    player.wait(1500);
    CHECK(player.sees("ending.maze_won"_text));
}

}  // namespace warren::testing
