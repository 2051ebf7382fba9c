#pragma once

#include <string>

#include "warren/formats/picture.hpp"
#include "warren/maze/search.hpp"
#include "warren/rules/map.hpp"

namespace warren {

// Both draw walls as rounded lines, the start as a disc and each goal as a diamond.
Picture draw_picture(const Map& map, const Route& route, Progress& progress);
std::string draw_svg(const Map& map, const Route& route, Progress& progress);

}  // namespace warren
