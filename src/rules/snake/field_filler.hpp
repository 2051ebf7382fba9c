#pragma once

#include <vector>

#include "warren/rules/snake/arena.hpp"

namespace warren {

/// Moves that fill the board, if it is a small open rectangle with an even side.
Result<std::vector<Move>> fill_field(const Map& map, const SnakeArena& arena, Progress& progress);

}  // namespace warren
