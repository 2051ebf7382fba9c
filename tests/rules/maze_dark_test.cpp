#include <catch2/catch.hpp>
#include <set>

#include "map_play.hpp"
#include "support/soak.hpp"
#include "warren/maze/random.hpp"
#include "warren/rules/maze/maze_game.hpp"

namespace warren::map_play {
namespace {

/// Takes a way with no paw prints if there is one, and else goes back the way that it came.
template <typename Choose>
void explore_with_care(MazeGame& game, Choose choose) {
    std::set<Point> walked{game.rabbit()};
    std::vector<Direction> way_back;
    while (game.outcome() == Outcome::playing) {
        std::vector<Direction> fresh;
        for (const Direction way : all_directions) {
            const Point tile = neighbour(game.rabbit(), way);
            if (game.map().grid.is_floor(tile) && !walked.contains(tile)) fresh.push_back(way);
        }
        if (fresh.empty()) {
            game.play({way_back.back()});
            way_back.pop_back();
        } else {
            const Direction way = choose(fresh);
            game.play({way});
            way_back.push_back(opposite(way));
            walked.insert(game.rabbit());
        }
    }
}

void check_careful_explorers_win(const MazeGame& start, Random& random) {
    MazeGame by_chance = start;
    explore_with_care(by_chance, [&](const auto& ways) { return ways[random.below(ways.size())]; });
    REQUIRE(by_chance.stars(false) == 3);
    REQUIRE(by_chance.stars(true) == 2);

    // With the worst of luck, it takes the right way last at every fork.
    MazeGame unlucky = start;
    explore_with_care(unlucky, [&](const auto& ways) {
        return ways.front() == unlucky.field().toward_goal(unlucky.rabbit()) ? ways.back()
                                                                             : ways.front();
    });
    REQUIRE(unlucky.stars(false) == 3);
}

TEST_CASE("in the dark a careful explorer wins every level with three stars, whatever its luck") {
    Random random(1);
    for (int seed = 0; seed < testing::repeats(2, 200); ++seed) {
        for (int level = 1; level <= maze_rules.level_count(); ++level) {
            for (std::size_t kind = 0; kind < algorithm_names.size(); ++kind) {
                CAPTURE(seed, level, kind);
                const Setup setup{.seed = static_cast<std::uint32_t>(seed),
                                  .board = StockLevel{level},
                                  .algorithm = static_cast<Algorithm>(kind),
                                  .view = seed % 2 == 0 ? View::lantern : View::first_person};
                check_careful_explorers_win(begin<MazeGame>(setup), random);
            }
        }
    }
}

TEST_CASE("in the dark a map's own limit grows to what care needs, with loops too") {
    Random random(2);
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const Map map{.grid = generate({.size = {21, 15}, .loops_percent = 60, .seed = seed}),
                      .start = {1, 1},
                      .goals = {{19, 13}},
                      .limit = 40};
        Setup setup = setup_on(Mode::maze, map, std::nullopt);
        CHECK(begin<MazeGame>(setup).limit() == 40);
        setup.view = View::lantern;
        check_careful_explorers_win(begin<MazeGame>(setup), random);
    }
}

TEST_CASE("in the dark the maze is the same, and wasted steps cost stars and at last the game") {
    const MazeGame by_day = begin<MazeGame>({.seed = 1});
    const auto after_dithering = [&](int times) {
        MazeGame game = begin<MazeGame>({.seed = 1, .view = View::lantern});
        REQUIRE(game.map() == by_day.map());
        const std::vector<Move> win = *game.solve(Progress::unwatched());
        for (int i = 0; i < times; ++i) {
            game.play(win.front());
            game.play({opposite(*win.front().first)});
        }
        for (const Move move : win) game.play(move);
        return game;
    };
    CHECK(after_dithering(0).stars(false) == 3);
    CHECK(after_dithering(1).wasted_steps() == 2);
    CHECK(after_dithering(1).stars(false) == 2);
    CHECK(after_dithering(10).stars(false) == 1);
    CHECK(after_dithering(40).outcome() == Outcome::lost);
}

}  // namespace
}  // namespace warren::map_play
