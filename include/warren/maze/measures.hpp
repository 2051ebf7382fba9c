#pragma once

#include "warren/maze/grid.hpp"
#include "warren/maze/search.hpp"

namespace warren {

/// Floor tiles with exactly one floor neighbour.
int count_dead_ends(const Grid& grid);

/// Branches of four or more tiles that leave the route before its end.
int count_decoys(const Grid& grid, Point start, const Route& route);

}  // namespace warren
