#include <catch2/catch.hpp>

#include <limits>

#include "drawn_maze.hpp"
#include "graph_checks.hpp"
#include "pictures/made_picture.hpp"
#include "support/soak.hpp"
#include "warren/maze/measures.hpp"

namespace warren::vision {
namespace {

/// Of the shortest way from the start to the goal.
double length_through(const CorridorGraph& graph) {
    std::vector<double> lengths(graph.nodes.size(), std::numeric_limits<double>::infinity());
    lengths[graph.start] = 0;
    for (std::vector<double> before; before != lengths;) {
        before = lengths;
        for (const auto& [one, other] : graph.edges) {
            const double step = distance(graph.nodes[one], graph.nodes[other]);
            lengths[one] = std::min(lengths[one], lengths[other] + step);
            lengths[other] = std::min(lengths[other], lengths[one] + step);
        }
    }
    return lengths[graph.goal];
}

void check_graph(const Sight& sight, const testing::MadePicture& made) {
    const CorridorGraph graph = corridor_graph(sight);
    CHECK(testing::fault_of(graph, sight).empty());
    CHECK(length_through(graph) < 1.2 * length_of(sight.route));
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

TEST_CASE("The graph keeps a tight passage that the route takes, though there is a way round") {
    const auto is_floor = [](Point p) {
        const bool is_wide_way = p.x >= 10 && p.x < 190 && p.y >= 10 && p.y < 190 &&
                                 (p.x < 40 || p.x >= 160 || p.y >= 160);
        return is_wide_way || (p.x >= 40 && p.x < 160 && p.y >= 24 && p.y < 27);
    };
    Sight sight{.floor = Mask({200, 200}), .corridor = 30};
    for_each_in(Box::of(sight.floor.size), [&](Point p) { sight.floor[p] = is_floor(p) ? 1 : 0; });
    sight.route = {{25, 25}, {175, 25}};
    CHECK(length_through(corridor_graph(sight)) == Approx(150).epsilon(0.1));

    // Where the route goes round, the same place is a crack, and no short cut.
    sight.route = {{25, 25}, {25, 175}, {175, 175}, {175, 25}};
    CHECK(length_through(corridor_graph(sight)) > 400);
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
