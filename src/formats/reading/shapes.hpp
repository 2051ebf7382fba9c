#pragma once

#include <vector>

#include "warren/base/progress.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

/// Clockwise from the top left, each tile once.
std::vector<Point> border_tiles(Size size);

double wall_share_of_border(const Grid& grid);

/// Whether the grid is framed, with cells at odd places and posts at even ones, as most mazes are.
bool is_lattice(const Grid& grid);

/// Walls up the floor that is joined to `from`, and says whether that was all the floor.
bool fills_all_floor(Grid& grid, Point from, Progress& progress);

}  // namespace warren
