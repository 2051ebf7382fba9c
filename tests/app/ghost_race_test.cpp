#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "support/finished_games.hpp"
#include "warren/rules/chase/chase_game.hpp"
#include "warren/rules/snake/snake_game.hpp"

namespace warren::testing {
namespace {

/// Wins level 1 with one long think after the fifth step, and a tenth of a second for each other.
Replay run_with_a_think(Player& player) {
    const std::vector<Move> way = *player.game().solve(Progress::unwatched());
    for (std::size_t step = 0; step < way.size(); ++step) {
        if (step > 0) player.wait(step == 5 ? 2000 : 100);
        player.steer(*way[step].first);
    }
    return *read_replay(write_replay(player.parts().session.replay()));
}

}  // namespace

TEST_CASE("a ghost runs as its player did, and waits for the first step") {
    Player player;
    const Replay run = run_with_a_think(player);
    Ghost ghost(player.game(), run);
    const auto rival = player.game().clone();
    rival->rewind(0);
    ghost.keep_up_with(*rival, {});
    CHECK(ghost.game().steps() == 0);
    rival->play(run.moves.front());
    for (const auto& [ms, steps] : {std::pair(0, 1), {399, 4}, {400, 5}, {2399, 5}, {2400, 6}}) {
        ghost.keep_up_with(*rival, {.elapsed_ms = ms});
        CHECK(ghost.game().steps() == steps);
    }
}

TEST_CASE("moves that were stored without their times are spread evenly") {
    Replay run{{}, std::vector<Move>(5, {Direction::down}), {.elapsed_ms = 800}};
    CHECK(move_times(run) == std::vector<std::int64_t>{0, 200, 400, 600, 800});
    CHECK(write_replay(run).starts_with("warren-replay 1"));
    // As when a game that 1.0.1 saved is played on.
    run.moves[3].clock_ms = 300;
    run.moves[4].clock_ms = 800;
    CHECK(move_times(run) == std::vector<std::int64_t>{0, 100, 200, 300, 800});
    CHECK(write_replay(run).starts_with("warren-replay 2"));
    CHECK(read_replay("warren-replay 2\nmoves DD\npauses-ms 5\nend\n").error().id() ==
          "replay.bad_pauses"_text);
}

TEST_CASE("a race in the dark shows only the time to beat") {
    Player player(Setup{.seed = 1, .view = View::lantern});
    const Replay run = run_with_a_think(player);
    player.parts().starter.race(run);
    player.steer(*run.moves.front().first);
    CHECK(player.sees("race.to_beat"_text));
    CHECK(player.sees(clock_text(run.stats.elapsed_ms)));
    CHECK_FALSE(player.sees("race.gap"_text));
}

TEST_CASE("a race shows the gap, and its result says who won and by how much") {
    Player player;
    const Replay run = run_with_a_think(player);
    player.parts().starter.race(run);
    player.wait(1);
    CHECK(player.sees("race.level"_text));
    const bool hurries = GENERATE(true, false);
    for (std::size_t step = 0; step < run.moves.size(); ++step) {
        if (step > 0) player.wait(hurries || step != 5 ? 100 : 2500);
        player.steer(*run.moves[step].first);
        if (step == 8)
            CHECK(player.sees(
                {hurries ? "race.ahead"_text : "race.behind"_text, 4 + (hurries ? 0 : 1)}));
    }
    player.wait(1500);
    CHECK(player.sees(hurries
                          ? Message("race.won_by"_text, Message("race.seconds"_text, 1, "90"))
                          : Message("race.lost_by"_text, Message("race.seconds"_text, 0, "50"))));
}

TEST_CASE("a timed race is judged by its moves or its points") {
    const auto chase = won_game({.mode = chase_mode, .seed = 1});
    Replay slower{chase->setup(), chase->moves()};
    CHECK(Ghost(*chase, slower).result_against(*chase, {}) == "race.tie"_text);
    slower.moves.resize(slower.moves.size() + 3);
    CHECK(Ghost(*chase, slower).result_against(*chase, {}) ==
          Message("race.won_by"_text, Message("race.moves"_text, 3)));

    const auto fed = std::move(*load_game({.mode = snake_mode, .seed = 1}));
    const auto idle = fed->clone();
    const std::vector<Move> way = *idle->solve(Progress::unwatched());
    for (const Move move : way) {
        if (fed->score() == 0) fed->play(move);
    }
    CHECK(Ghost(*idle, {fed->setup(), fed->moves()}).result_against(*idle, {}) ==
          Message("race.lost_by"_text, Message("result.points"_text, fed->score())));
}

}  // namespace warren::testing
