#include "warren/maze/search.hpp"

#include <catch2/catch.hpp>

#include <algorithm>
#include <set>

#include "support/plain_search.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"
#include "warren/maze/measures.hpp"

namespace warren {
namespace {

/// Up to three strips wide, and as small as one tile.
Map map_of_any_size(Random& random) {
    const Point extra = testing::random_tile({40, 14}, random);
    return testing::random_chase_map({1 + extra.x, 1 + extra.y}, random);
}

bool agrees_at(Point tile, const GoalField& field, const testing::Distances& plain) {
    if (field.reaches_goal(tile) != plain.at(tile).has_value()) return false;
    for (const Direction way : all_directions) {
        const Point next = neighbour(tile, way);
        if (plain.at(tile) && plain.at(next) &&
            field.distance_change(tile, next) != *plain.at(next) - *plain.at(tile)) {
            return false;
        }
    }
    return field.toward_goal(tile) == plain.first_step(tile);
}

bool leads_to_goal(const Map& map, const Route& route) {
    Point tile = map.start;
    for (const Direction step : route) {
        tile = neighbour(tile, step);
        if (map.grid.is_wall(tile)) return false;
    }
    return std::ranges::count(map.goals, tile) > 0;
}

TEST_CASE("the field agrees with a plain search on every tile, and just outside") {
    Random random(3);
    for (int drawn = 0; drawn < testing::repeats(60, 10'000); ++drawn) {
        const Map map = map_of_any_size(random);
        const GoalField field(map.grid, map.goals);
        const testing::Distances plain(map.grid, map.goals);
        int disagreements = 0;
        for (int y = -1; y <= map.grid.height(); ++y) {
            for (int x = -1; x <= map.grid.width(); ++x) {
                disagreements += agrees_at({x, y}, field, plain) ? 0 : 1;
            }
        }
        CAPTURE(drawn);
        REQUIRE(disagreements == 0);
    }
}

TEST_CASE("every search finds a shortest route, or that there is none") {
    Random random(4);
    for (int drawn = 0; drawn < testing::repeats(150, 10'000); ++drawn) {
        const Map map = map_of_any_size(random);
        const auto steps = testing::Distances(map.grid, map.goals).at(map.start);
        CAPTURE(drawn);
        for (const auto& route :
             {shortest_route(map.grid, map.start, map.goals),
              explore(Search::breadth_first, map.grid, map.start, map.goals).route,
              explore(Search::a_star, map.grid, map.start, map.goals).route}) {
            REQUIRE(route.has_value() == steps.has_value());
            if (!route) continue;
            REQUIRE(std::ssize(*route) == *steps);
            REQUIRE(leads_to_goal(map, *route));
        }
    }
}

TEST_CASE("the route from cell to cell is the very one that a search of the tiles gives") {
    Random random(33);
    for (int drawn = 0; drawn < testing::repeats(150, 20'000); ++drawn) {
        const Point extra = testing::random_tile({40, 6}, random);
        const Size cells{1 + extra.x, 1 + extra.y};
        const auto any_cell = [&] {
            const Point cell = testing::random_tile(cells, random);
            return Point{2 * cell.x + 1, 2 * cell.y + 1};
        };
        // The gaps are open at random, in the border too.
        Grid grid({2 * cells.width + 1, 2 * cells.height + 1}, Tile::wall);
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                if (x % 2 + y % 2 + (random.below(4) > 0 ? 1 : 0) >= 2)
                    grid.set({x, y}, Tile::floor);
            }
        }
        // With a cell walled up or a post gone, it is no grid of cells.
        if (drawn % 4 == 1) grid.set(any_cell(), Tile::wall);
        if (drawn % 4 == 2) grid.set(any_cell() + Point{1, drawn % 8 / 2 - 2}, Tile::floor);
        const Point start = any_cell();
        std::vector<Point> goals{any_cell()};
        if (drawn % 3 == 0) goals.push_back(testing::random_tile(grid.size(), random));

        const GoalField field(grid, goals);
        const std::optional<Route> route = shortest_route(grid, start, goals);
        CAPTURE(drawn);
        REQUIRE(route.has_value() == field.reaches_goal(start));
        REQUIRE(route.value_or(Route()) == field.route_from(start));
    }
}

TEST_CASE(
    "depth-first search finds a route if there is one, and gives up all else that it entered") {
    Random random(6);
    for (int drawn = 0; drawn < testing::repeats(60, 10'000); ++drawn) {
        const Map map = map_of_any_size(random);
        const auto [visited, route, walk] =
            explore(Search::depth_first, map.grid, map.start, map.goals);
        CAPTURE(drawn);
        REQUIRE(route.has_value() == shortest_route(map.grid, map.start, map.goals).has_value());
        REQUIRE(walk.size() == 2 * visited.size() - (route ? route->size() + 1 : 0));
        if (route) REQUIRE(leads_to_goal(map, *route));
    }
}

TEST_CASE("breadth-first search spreads in rings, and A* heads for the goal") {
    const Grid room({9, 9}, Tile::floor);
    const std::vector<Point> goals{{8, 4}};
    const auto rings = explore(Search::breadth_first, room, {4, 4}, goals).visited;
    CHECK(std::ranges::is_sorted(rings, {}, [](Point p) { return manhattan_distance(p, {4, 4}); }));
    CHECK(std::set(rings.begin(), rings.end()).size() == rings.size());
    CHECK(rings.size() > 25);
    CHECK(explore(Search::a_star, room, {4, 4}, goals).visited.size() == 5);
}

TEST_CASE("an open border is an edge, not a way round") {
    const Map map = testing::drawn_map({".#G", "S#."});
    CHECK_FALSE(shortest_route(map.grid, map.start, map.goals));
}

TEST_CASE("a goal in a wall or off the map is no goal") {
    const Map map = testing::drawn_map({"S.#"});
    CHECK_FALSE(shortest_route(map.grid, map.start, std::vector<Point>{{2, 0}, {-1, 0}}));
    CHECK_FALSE(GoalField(Grid(), map.goals).reaches_goal({0, 0}));
}

TEST_CASE("a search can be cancelled") {
    Progress progress;
    progress.cancel();
    const Map map = testing::drawn_map({"S.G"});
    CHECK_THROWS_AS(GoalField(map.grid, map.goals, progress), Cancelled);
    CHECK_THROWS_AS(explore(Search::a_star, map.grid, map.start, map.goals, progress), Cancelled);
}

TEST_CASE("dead ends are counted on the border as well as inside") {
    Random random(5);
    for (int drawn = 0; drawn < testing::repeats(60, 5'000); ++drawn) {
        const Grid grid = map_of_any_size(random).grid;
        int expected = 0;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                expected += grid.is_floor({x, y}) && count_exits(grid, {x, y}) == 1 ? 1 : 0;
            }
        }
        REQUIRE(count_dead_ends(grid) == expected);
    }
}

TEST_CASE("a decoy has four tiles or more, and leaves the route before the goal") {
    const Map map = testing::drawn_map({
        "S.....G....",
        ".#.#.######",
        ".#.#..#####",
        ".#.#.######",
        ".##########",
    });
    CHECK(count_decoys(map.grid, map.start, Route(6, Direction::right)) == 2);
}

}  // namespace
}  // namespace warren
