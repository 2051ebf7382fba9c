#include <catch2/catch.hpp>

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

TEST_CASE("The graph of a made picture crosses no wall, and has a node to a corridor's width") {
    int graphs = 0;
    for (int seed = 2; seed <= 2 * testing::repeats(4, 100); seed += 2) {
        const testing::MadePicture made = testing::make_picture(seed);
        CAPTURE(seed, made.traits);
        const Sight sight = look_at(made.colours);
        if (sight.finding != Finding::route) continue;
        check_graph(sight, made);
        ++graphs;
    }
    CHECK(graphs >= 3);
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
