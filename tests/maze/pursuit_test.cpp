#include "warren/maze/pursuit.hpp"

#include <catch2/catch.hpp>

#include "allocations.hpp"
#include "support/plain_search.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"

namespace warren {
namespace {

/// Asks one Pursuit about random pairs, more of them than it has stamps.
int wrong_first_steps(const Map& map, Random& random) {
    const GoalField field(map.grid, map.goals);
    Pursuit pursuit(map.grid, field, map.start);
    const testing::Distances joined(map.grid, {map.start});
    int wrong = 0;
    for (int preys = 0; preys < 12; ++preys) {
        const Point prey = testing::random_tile(map.grid.size(), random);
        wrong += pursuit.covers(prey) == joined.at(prey).has_value() ? 0 : 1;
        if (!joined.at(prey)) continue;
        const testing::Distances plain(map.grid, {prey});
        for (int hunters = 0; hunters < 80; ++hunters) {
            const Point hunter = testing::random_tile(map.grid.size(), random);
            if (!joined.at(hunter) || hunter == prey) continue;
            const Direction step =
                pursuit.first_step(RankedTile::at(hunter, field), RankedTile::at(prey, field));
            wrong += step == plain.first_step(hunter) ? 0 : 1;
        }
    }
    return wrong;
}

TEST_CASE("A* takes the same first step as a breadth-first search") {
    Random random(6);
    for (int drawn = 0; drawn < testing::repeats(24, 5'000); ++drawn) {
        Map map = testing::random_chase_map({19, 11}, random);
        if (drawn % 4 == 0) map.goals.clear();
        CAPTURE(drawn);
        REQUIRE(wrong_first_steps(map, random) == 0);
    }
}

TEST_CASE("so does the scent in a maze without loops") {
    Random random(7);
    for (int drawn = 0; drawn < testing::repeats(8, 1'000); ++drawn) {
        const Map map{
            generate({{19, 11}, Algorithm::kruskal, 0, random.next()}), {1, 1}, {{17, 9}}};
        CAPTURE(drawn);
        REQUIRE(wrong_first_steps(map, random) == 0);
    }
}

TEST_CASE("a step allocates nothing") {
    Random random(8);
    for (const Grid& grid : {generate({{31, 31}}), generate({{31, 31}, Algorithm::backtracker, 60}),
                             Grid({31, 31}, Tile::floor)}) {
        const GoalField field(grid, std::array{Point{29, 29}});
        const std::size_t at_first = testing::allocations();
        Pursuit pursuit(grid, field, {1, 1});
        const std::size_t when_built = testing::allocations();
        for (int asked = 0; asked < 300; ++asked) {
            const Point cell = testing::random_tile({14, 15}, random);
            pursuit.first_step(RankedTile::at({2 * cell.x + 3, 2 * cell.y + 1}, field),
                               RankedTile::at({1, 1 + 2 * (asked % 15)}, field));
        }
        const std::size_t at_last = testing::allocations();
        CHECK(when_built > at_first);
        CHECK(at_last == when_built);
    }
}

TEST_CASE("the search stays narrow in an open room and behind a prey that runs for the goal") {
    for (const Grid& grid :
         {Grid({101, 101}, Tile::floor), generate({{101, 101}, Algorithm::prim, 60})}) {
        const GoalField field(grid, std::array{Point{99, 99}});
        Pursuit pursuit(grid, field, {1, 1});
        const RankedTile hunter = RankedTile::at({1, 1}, field);
        RankedTile prey = hunter;
        for (const Direction step : field.route_from({1, 1}, 150)) prey = prey.after(step, field);
        pursuit.first_step(hunter, prey);
        CHECK(pursuit.tiles_searched() < 1'000);
    }
}

}  // namespace
}  // namespace warren
