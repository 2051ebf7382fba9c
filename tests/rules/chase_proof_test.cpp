#include <catch2/catch.hpp>

#include "chase/prover.hpp"
#include "chase_by_the_book.hpp"
#include "map_play.hpp"
#include "support/every_game.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"
#include "warren/rules/chase/verdict.hpp"

namespace warren::map_play {
namespace {

std::optional<int> fastest_by_brute_force(const Map& map, bool stumbles = false) {
    return testing::ChaseByTheBook(map).fastest_win({map.start, *map.cat}, 0, stumbles);
}

/// A small map whose rabbit has somewhere to go.
Map small_chase(Random& random) {
    while (true) {
        Map map = testing::random_chase_map({7, 5}, random);
        if (std::ranges::count(map.goals, map.start) == 0) return map;
    }
}

/// The same floor in a map too large for the prover's table of the cat's steps.
Map padded(Map map) {
    Grid grid({65, 65}, Tile::wall);
    for (int y = 0; y < map.grid.height(); ++y)
        std::ranges::copy(map.grid.row(y), grid.row(y).begin());
    map.grid = grid;
    return map;
}

TEST_CASE("the prover agrees with brute force, also where the cat always wins") {
    Random random(31);
    int lost_to_the_cat = 0;
    int won_by_luring = 0;
    for (int drawn = 0; drawn < testing::repeats(200, 30'000); ++drawn) {
        const Map map = drawn % 8 == 0 ? padded(small_chase(random)) : small_chase(random);
        const std::optional<int> fastest = fastest_by_brute_force(map);
        auto game = begin<ChaseGame>(setup_on(chase_mode, map));
        const Verdict verdict = judge(map);
        CAPTURE(drawn);
        REQUIRE(game.fastest() == fastest);
        REQUIRE(verdict.fastest == fastest);
        REQUIRE(verdict.winnable == (fastest ? Winnable::yes : Winnable::no));
        REQUIRE(wins_by_solving(game) == fastest.has_value());
        lost_to_the_cat += verdict.route && !fastest ? 1 : 0;
        won_by_luring += fastest && *fastest > std::ssize(*verdict.route) ? 1 : 0;
    }
    CHECK(lost_to_the_cat >= 5);
    CHECK(won_by_luring >= 5);
}

TEST_CASE("it agrees for a rabbit that stumbles, from any beat, on both sides of the limit") {
    Random random(32);
    for (int drawn = 0; drawn < testing::repeats(40, 20'000); ++drawn) {
        const Map map = small_chase(random);
        const auto beat = static_cast<int>(random.below(30));
        const bool stumbles = drawn % 2 == 0;
        const auto fastest =
            testing::ChaseByTheBook(map).fastest_win({map.start, *map.cat}, beat, stumbles);
        const Arena arena(map, map.start, Progress::unwatched());
        Prover prover(arena, Progress::unwatched());
        const Standing from{arena.place_at(map.start), arena.place_at(*map.cat), beat};
        const auto within = [&](int limit) {
            return prover.prove(from, {.limit = limit, .stumbles = stumbles}).winnable;
        };
        CAPTURE(drawn);
        REQUIRE(within(fastest ? *fastest - 1 : 1'000) == Winnable::no);
        if (fastest) REQUIRE(within(*fastest) == Winnable::yes);
    }
}

TEST_CASE("a proof that runs out of budget claims nothing, and one can be cancelled") {
    const Map map = testing::drawn_map({"S.......C.G"});
    Progress progress;
    const Arena arena(map, map.start, progress);
    Prover prover(arena, progress);
    const Standing from{arena.place_at(map.start), arena.place_at(*map.cat)};
    CHECK(prover.prove(from, {}).winnable == Winnable::no);
    const std::size_t needed = prover.spent();
    CHECK(prover.prove(from, {.budget = needed + 1}).winnable == Winnable::no);
    CHECK(prover.prove(from, {.budget = needed - 1}).winnable == Winnable::not_proven);
    progress.cancel();
    CHECK_THROWS_AS(prover.prove(from, {}), Cancelled);
}

void check_chase_level(int level, std::uint32_t seed, Algorithm algorithm) {
    constexpr std::array sides{11, 15, 21, 25, 31};
    constexpr std::array<Pace, 5> paces{{{1, 2}, {3, 5}, {2, 3}, {3, 4}, {4, 5}}};
    CAPTURE(level, seed, algorithm);
    auto game = begin<ChaseGame>({chase_mode, seed, StockLevel{level}, algorithm});
    const Map& map = game.map();
    const int side = sides[level - 1];
    const int fastest = game.fastest().value();
    REQUIRE(map.grid.size() == Size{side, side});
    REQUIRE(map.pace == paces[level - 1]);
    REQUIRE(testing::Distances(map.grid, {map.start}).at(*map.cat) >= side);
    REQUIRE(2 * game.limit().value() >= 3 * fastest);
    REQUIRE(game.limit() <= 2 * fastest);
    if (level > 1) REQUIRE(fastest >= facts_of(game).shortest.value() + 8);
    REQUIRE(wins_by_solving(game));
    REQUIRE(game.beats() == fastest);
}

TEST_CASE("a chase level keeps its promises, and the proof's moves win it") {
    for (int level = 1; level <= 5; ++level) {
        for (int seed = 0; seed < testing::repeats(4, 1'000); ++seed) {
            check_chase_level(level, seed, Algorithm::backtracker);
        }
    }
    for (int run = 0; run < testing::repeats(9, 4'500); ++run) {
        check_chase_level(run % 5 + 1, run, static_cast<Algorithm>(run % 9 + 1));
    }
}

TEST_CASE("by brute force, a level has no faster win, and a rabbit that stumbles is in time") {
    for (int run = 0; run < testing::repeats(2, 100); ++run) {
        const auto game = begin<ChaseGame>(
            {chase_mode, static_cast<std::uint32_t>(run), StockLevel{run % 5 + 1}});
        CAPTURE(run);
        REQUIRE(fastest_by_brute_force(game.map()) == game.fastest());
        REQUIRE(fastest_by_brute_force(game.map(), true).value() <= game.limit());
    }
}

bool some_cat_can_be_beaten(Map map) {
    const testing::Distances reach(map.grid, {map.start});
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < map.grid.width(); ++x) {
            map.cat = Point{x, y};
            if (reach.at({x, y}) > 0 && fastest_by_brute_force(map)) return true;
        }
    }
    return false;
}

TEST_CASE("a map with no cat gets one that can be beaten, if any can, whatever the seed") {
    Random random(33);
    for (int drawn = 0; drawn < testing::repeats(100, 20'000); ++drawn) {
        Map map = small_chase(random);
        map.cat.reset();
        Setup setup = setup_on(chase_mode, map);
        auto game = begin<ChaseGame>(setup);
        setup.seed = 99;
        CAPTURE(drawn);
        REQUIRE(game.map().cat == begin<ChaseGame>(setup).cat());
        REQUIRE(map.grid.is_floor(game.cat()));
        if (!wins_by_solving(game)) REQUIRE_FALSE(some_cat_can_be_beaten(map));
    }
}

TEST_CASE("a maze in which every cat of the usual pace wins gets a slower one") {
    auto game = begin<ChaseGame>({.mode = chase_mode,
                                  .seed = 116,
                                  .board = Recipe{Size{21, 21}},
                                  .algorithm = Algorithm::growing_tree});
    CHECK(game.map().pace.beats > 2);
    CHECK(wins_by_solving(game));
}

TEST_CASE("a custom maze can be won with its cat") {
    for (int run = 0; run < testing::repeats(6, 600); ++run) {
        const int side = run % 3 == 0 ? 67 : 21;
        auto game = begin<ChaseGame>({.mode = chase_mode,
                                      .seed = static_cast<std::uint32_t>(run),
                                      .board = Recipe{Size{side, side}, run % 2 * 30},
                                      .algorithm = static_cast<Algorithm>(run / 6 % 10)});
        CAPTURE(run);
        REQUIRE_FALSE(game.limit());
        REQUIRE(wins_by_solving(game));
    }
}

}  // namespace
}  // namespace warren::map_play
