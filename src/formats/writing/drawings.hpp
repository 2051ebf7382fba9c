#pragma once

#include <string>

#include "warren/formats/solution.hpp"

namespace warren {

std::string draw_map(const Map& map, const Trail& solution, Progress& progress);

/// Like the PNG picture, it has rounded walls, a disc for the start and a diamond for each goal.
std::string draw_svg(const Map& map, const Trail& solution, Progress& progress);

}  // namespace warren
