#include <catch2/catch.hpp>

#include "support/networks.hpp"
#include "support/soak.hpp"
#include "warren/maze/network_geometry.hpp"
#include "warren/maze/network_steering.hpp"
#include "warren/maze/random.hpp"

namespace warren {
namespace {

using testing::all_shapes;

NetworkMaze bushy_maze(CellShape shape, int seed = 1) {
    const NetworkRecipe recipe{shape, Algorithm::kruskal, 30, static_cast<std::uint64_t>(seed)};
    return testing::made(
        generate_network(recipe, size_across(shape, shape == CellShape::circle ? 6 : 10)));
}

double distance_to_walls(const Network& network, Place place) {
    std::vector<Curve> walls;
    for (const CellId cell : cells_near(network, Bounds{place, place}.grown(0.5))) {
        add_walls(network, cell, walls);
    }
    double least = Bounds::endless;
    for (const Curve& wall : walls) {
        least = std::min({least, place.distance_to_line(wall.from, wall.at(0.5)),
                          place.distance_to_line(wall.at(0.5), wall.to)});
    }
    return least;
}

}  // namespace

TEST_CASE("network: every passage can be taken by a key of its own, a stick and a pointer") {
    for (const CellShape shape : all_shapes) {
        for (int seed = 0; seed < testing::repeats(2, 200); ++seed) {
            const Network network = bushy_maze(shape, seed).network;
            for (CellId cell = 0; cell < network.count(); ++cell) {
                const auto keys = ways_by_key(network, cell);
                CAPTURE(shape, seed, cell);
                REQUIRE(std::ranges::count(keys, no_cell) == max_ways - network.way_count(cell));
                for (const CellId way : network.ways(cell)) {
                    const Place push = network.centre(way) - network.centre(cell);
                    REQUIRE((std::ranges::count(keys, way) == 1 &&
                             way_for_stick(network, cell, push) == way &&
                             way_for_pointer(network, cell, network.centre(way)) == way));
                    // No key sends the rabbit backward.
                    const auto key = std::ranges::find(keys, way) - keys.begin();
                    const Point step = neighbour({}, all_directions[key]);
                    REQUIRE(push.angle_to({1.0 * step.x, 1.0 * step.y}) < 0.6 * half_turn);
                }
            }
        }
    }
}

TEST_CASE("network: a held key goes round bends, and stops at a fork or a dead end") {
    Network network(CellShape::square, {3, 3}, Tiling::make(CellShape::square, {3, 3})->sites());
    for (const auto& [first, second] :
         std::vector<std::array<CellId, 2>>{{0, 1}, {1, 4}, {4, 3}, {4, 7}, {7, 8}}) {
        network.join(first, second);
    }
    CHECK(way_for_key(network, 0, Direction::right) == 1);
    CHECK(way_for_key(network, 0, Direction::down) == no_cell);
    CHECK(way_for_held_key(network, 0, 1, Direction::right) == 4);
    CHECK(way_for_held_key(network, 1, 4, Direction::right) == no_cell);
    CHECK(way_for_held_key(network, 1, 4, Direction::up) == no_cell);
    CHECK(way_for_held_key(network, 1, 4, Direction::down) == 7);
    CHECK(way_for_held_key(network, 7, 8, Direction::left) == no_cell);
    CHECK(way_for_stick(network, 0, {0, 1}) == no_cell);
    CHECK(way_for_pointer(network, 0, network.centre(3)) == no_cell);
}

TEST_CASE("network: centre lines keep clear of the walls, which stand between all other cells") {
    for (const CellShape shape : all_shapes) {
        CAPTURE(shape);
        const Network network = bushy_maze(shape).network;
        int tunnels = 0;
        for (const auto& [from, to] : network.passages()) {
            const CentreLine line = centre_line(network, from, to);
            REQUIRE((line.at(0) - network.centre(from)).length() < 1e-9);
            REQUIRE((line.at(1) - network.centre(to)).length() < 1e-9);
            if (line.under == no_cell) {
                REQUIRE(distance_to_walls(network, line.at(0.3)) > 0.2);
                REQUIRE(distance_to_walls(network, line.at(0.5)) > 0.2);
            } else {
                REQUIRE(network.is_bridge(line.under));
                ++tunnels;
            }
        }
        CHECK((tunnels > 0) == (shape == CellShape::weave));
        for (CellId cell = 0; cell < network.count() && shape != CellShape::weave; ++cell) {
            for (const CellId next : network.neighbours(cell)) {
                if (network.ways(cell).contains(next)) continue;
                const Place door = centre_line(network, cell, next).halves[0].to;
                REQUIRE(distance_to_walls(network, door) < 1e-6);
            }
        }
    }
}

TEST_CASE("network: cells are found by a point and by a rectangle") {
    Random random(2);
    for (const CellShape shape : all_shapes) {
        CAPTURE(shape);
        const Network network = bushy_maze(shape).network;
        const Bounds all = bounds_of(network);
        CHECK(cell_at(network, all.low - Place{0.1, 0.1}) == no_cell);
        CHECK(std::ssize(cells_near(network, all.grown(1e12))) == network.count());
        for (CellId cell = 0; cell < network.count(); ++cell) {
            const Place centre = network.centre(cell);
            const Point anchor = network.anchor(cell);
            REQUIRE((centre - Place{anchor.x / 1000.0, anchor.y / 1000.0}).length() < 0.03);
            const std::vector<Curve> border = border_of(network, cell);
            const Place edge = border[random.below(border.size())].at(0.1 + random.below(9) * 0.1);
            REQUIRE(all.grown(0.02).contains(edge));
            REQUIRE(cell_at(network, edge + (centre - edge) * 0.05) == cell);

            const Place extent{random.below(30) * 0.1, random.below(30) * 0.1};
            const std::vector<CellId> near = cells_near(network, {edge, edge + extent});
            REQUIRE((std::ranges::count(near, cell) == 1 && near.size() < 50));
        }
    }
}

TEST_CASE("network: the ends lie far apart on the rim, but a circle's goal is its centre") {
    for (const CellShape shape : all_shapes) {
        CAPTURE(shape);
        const NetworkMaze maze = bushy_maze(shape);
        const Bounds all = bounds_of(maze.network);
        const Doorway in = entrance_of(maze).value_or(Doorway{});
        CHECK(cell_at(maze.network, in.middle - in.outward * 0.1) == maze.start);
        CHECK(cell_at(maze.network, in.middle + in.outward * 0.1) == no_cell);
        CHECK(exit_of(maze).has_value() == (shape != CellShape::circle));
        const Place goal = maze.network.centre(maze.goal);
        CHECK((shape == CellShape::circle ? (goal - all.middle()).length() < 0.02
                                          : (goal - in.middle).length() > all.width()));
    }
}

}  // namespace warren
