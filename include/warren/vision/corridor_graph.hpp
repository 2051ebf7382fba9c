#pragma once

#include <utility>
#include <vector>

#include "warren/vision/sight.hpp"

namespace warren::vision {

/// A picture's corridors, to play on.
struct CorridorGraph {
    std::vector<Point> nodes;  ///< In the picture's pixels, about a corridor's width apart.
    std::vector<std::pair<int, int>> edges;  ///< Straight, clear of walls, at most four a node.
    int start = 0;
    int goal = 0;
};

/// The sight must have a route. Every node can be reached from the start.
CorridorGraph corridor_graph(const Sight& sight, Progress& progress = Progress::unwatched());

}  // namespace warren::vision
