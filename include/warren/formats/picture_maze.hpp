#pragma once

#include <string>
#include <vector>

#include "warren/formats/picture.hpp"
#include "warren/maze/picture_network.hpp"
#include "warren/rules/setup.hpp"
#include "warren/vision/corridor_graph.hpp"

namespace warren {

/// A game on the picture itself, along its corridors. It keeps the pixels alone, and of a large
/// picture fewer. Such a game's network has a backdrop().
Result<Setup> picture_setup(const vision::Colours& picture, const vision::CorridorGraph& graph,
                            std::string title);

/// The shortest route from start to goal, in the pixels of the maze's backdrop.
std::vector<Point> route_on_backdrop(const NetworkMaze& maze);

/// The maze's backdrop, with that route drawn on it if the answer is wanted.
Picture picture_of(const NetworkMaze& maze, bool with_answer);

}  // namespace warren
