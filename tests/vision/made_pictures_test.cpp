#include <catch2/catch.hpp>

#include <cstdio>

#include "drawn_maze.hpp"
#include "graph_checks.hpp"
#include "pictures/made_picture.hpp"
#include "support/soak.hpp"
#include "warren/maze/measures.hpp"

namespace warren::vision {
namespace {

void check_graph(const Sight& sight, const testing::MadePicture& made) {
    const CorridorGraph graph = corridor_graph(sight);
    CHECK(testing::fault_of(graph, sight).empty());
    double length = 0;
    int crossings = 0;
    for (const auto& [one, other] : graph.edges) {
        length += distance(graph.nodes[one], graph.nodes[other]);
        crossings += made.crosses_wall(graph.nodes[one], graph.nodes[other]) ? 1 : 0;
    }
    CHECK(crossings == 0);
    CHECK(length / static_cast<double>(graph.edges.size()) == Approx(sight.corridor).epsilon(0.35));
}

/// Tune on even seeds only, so that the odd ones stand for pictures that nobody has seen.
/// Seeds 27, 57 and 221 have been looked at.
TEST_CASE("Made pictures get the right route or a question, and mostly the route") {
    const int first = GENERATE(0, 1);
    const int count = testing::repeats(4, 300);
    int right_alone = 0;
    int right_with_ends = 0;
    for (int seed = first; seed < 2 * count; seed += 2) {
        const testing::MadePicture made = testing::make_picture(seed);
        CAPTURE(seed, made.traits);
        const auto is_right = [&](const Sight& sight) {
            if (sight.finding != Finding::route) return false;
            const std::string fault = made.fault_of(sight.route);
            CHECK(fault == std::string());
            return fault.empty();
        };
        const Sight alone = look_at(made.colours);
        if (is_right(alone)) {
            ++right_alone;
            check_graph(alone, made);
        }
        if (is_right(look_at(made.colours, {.start = made.route[0], .goal = made.route.back()})))
            ++right_with_ends;
    }
    std::printf("Of %d pictures from seed %d, %d are right alone and %d with their ends.\n", count,
                first, right_alone, right_with_ends);
    CHECK(right_alone * 10 >= count * 7);
    CHECK(right_with_ends * 10 >= count * 9);
}

TEST_CASE("Cracks in the walls make no short cut, and no piece of wall passes for a mark") {
    const testing::MadePicture hexagons = testing::make_picture(221);
    const Sight sight =
        look_at(hexagons.colours, {.start = hexagons.route[0], .goal = hexagons.route.back()});
    CHECK((sight.finding != Finding::route || hexagons.fault_of(sight.route).empty()));
    const testing::MadePicture squares = testing::make_picture(57);
    check_graph(look_at(squares.colours), squares);
}

TEST_CASE("Scraps of floor that are cut off stay out of the graph") {
    const testing::DrawnMaze maze(11, 2, 14, 10);
    Sight sight =
        look_at(maze.picture, {.start = maze.centre_of({1, 1}), .goal = maze.centre_of({9, 9})});
    REQUIRE(sight.finding == Finding::route);
    const std::vector<Point> nodes = corridor_graph(sight).nodes;
    for_each_in({2, 2, 5, 3}, [&](Point p) { sight.floor[p] = 1; });
    CHECK((corridor_graph(sight).nodes == nodes));
}

TEST_CASE("The graph of a square maze has its dead ends and no others, and no loop") {
    const auto [wall, corridor] = GENERATE(std::pair(2, 14), std::pair(10, 10), std::pair(1, 5));
    CAPTURE(wall, corridor);
    const testing::DrawnMaze maze(21, wall, corridor, 10);
    const Sight sight =
        look_at(maze.picture, {.start = maze.centre_of({1, 1}), .goal = maze.centre_of({19, 19})});
    REQUIRE(sight.finding == Finding::route);
    const CorridorGraph graph = corridor_graph(sight);
    CHECK(testing::fault_of(graph, sight).empty());
    CHECK(graph.edges.size() + 1 == graph.nodes.size());
    std::vector<int> edges(graph.nodes.size());
    for (const auto& [one, other] : graph.edges) {
        ++edges[one];
        ++edges[other];
    }
    CHECK(std::ranges::count(edges, 1) == static_cast<std::ptrdiff_t>(count_dead_ends(maze.grid)));
}

}  // namespace
}  // namespace warren::vision
