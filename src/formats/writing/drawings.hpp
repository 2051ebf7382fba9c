#pragma once

#include <string>

#include "warren/formats/solution.hpp"

namespace warren {

std::string draw_map(const Map& map, const Trail& solution, Progress& progress);

}  // namespace warren
