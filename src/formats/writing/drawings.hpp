#pragma once

#include <string>

#include "warren/formats/load_game.hpp"

namespace warren {

std::string draw_map(const Map& map, const Trail& solution, Progress& progress);

}  // namespace warren
