#pragma once

#include <optional>
#include <vector>

#include "warren/rules/snake/arena.hpp"

namespace warren {

/// Moves that eat the quota and leave by an exit, if a bounded search finds any.
std::optional<std::vector<Move>> find_way_out(const SnakeArena& arena, Progress& progress);

}  // namespace warren
