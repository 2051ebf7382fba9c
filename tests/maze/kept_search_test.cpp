#include "warren/maze/kept_search.hpp"

#include <catch2/catch.hpp>

#include "support/plain_search.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"

namespace warren {
namespace {

Point wandered(const Grid& grid, Point from, Random& random) {
    const Point next = neighbour(from, all_directions[random.below(all_directions.size())]);
    return grid.is_floor(next) ? next : from;
}

TEST_CASE("a kept search gives no step but a fresh search's, however little it has earned") {
    Random random(31);
    int asked = 0;
    int answered = 0;
    for (int drawn = 0; drawn < testing::repeats(24, 5'000); ++drawn) {
        const Map map = testing::random_chase_map({21, 15}, random);
        const testing::Distances joined(map.grid, {map.start});
        KeptSearch kept(map.grid);
        Point hunter = map.start;
        Point prey = map.start;
        for (int turn = 0; turn < 80; ++turn) {
            // Now and then one of them leaps, as it does on an undo.
            const Point far = testing::random_tile(map.grid.size(), random);
            if (turn % 9 == 0 && joined.at(far)) (turn % 2 == 0 ? prey : hunter) = far;
            prey = wandered(map.grid, prey, random);
            if (hunter == prey) continue;
            const Direction right = *testing::Distances(map.grid, {prey}).first_step(hunter);
            const std::optional<Direction> step = kept.first_step(hunter, prey);
            CAPTURE(drawn, turn);
            REQUIRE(step.value_or(right) == right);
            ++asked;
            answered += step ? 1 : 0;
            if (!step && random.below(1 + drawn % 4) == 0) kept.earn(64);
            if (turn % 2 == 0) hunter = neighbour(hunter, right);
        }
    }
    CHECK(answered > asked / 2);
    CHECK(answered < asked);
}

TEST_CASE("one dear search pays for the rest of a long chase") {
    const Grid grid = generate({{201, 201}, Algorithm::backtracker, 60});
    Random random(32);
    KeptSearch kept(grid);
    Point hunter{199, 199};
    Point prey{1, 1};
    CHECK_FALSE(kept.first_step(hunter, prey));
    kept.earn(10'000);
    for (int turn = 0; turn < 300; ++turn) {
        prey = wandered(grid, prey, random);
        const std::optional<Direction> step = kept.first_step(hunter, prey);
        REQUIRE(step);
        hunter = neighbour(hunter, *step);
    }
}

}  // namespace
}  // namespace warren
