#pragma once

#include <array>
#include <span>

#include "warren/base/progress.hpp"
#include "warren/maze/grid.hpp"
#include "warren/maze/network.hpp"

namespace warren {

/// In passages, what parts the usual efforts of the five levels from each other, and from what is
/// easier or harder than any.
inline constexpr std::array level_effort_bounds{0, 50, 100, 170, 270, 600};

/// How hard a maze is: the mean steps of a solver who prefers the turn that points at the goal,
/// and walks back out of each dead end. It is the same on every run and every compiler.
int effort_of(const NetworkMaze& maze, Progress& progress = Progress::unwatched());

/// In steps from tile to tile, of which two make a passage from cell to cell.
int effort_of(const Grid& grid, Point start, std::span<const Point> goals,
              Progress& progress = Progress::unwatched());

}  // namespace warren
