#pragma once

#include <complex>
#include <cstdint>
#include <vector>

#include "warren/maze/random.hpp"

namespace warren::testing {

/// A place on a plane, with y as the imaginary part.
using Place = std::complex<double>;
using Line = std::vector<Place>;

enum class CellKind : std::uint8_t { square, round, hexagon, triangle };

/// A maze without loops, as lines about 1 apart.
struct MazePlan {
    std::vector<Line> walls;
    Line route;  ///< Along the middles of the corridors.
};

/// The route runs between two cells or, `with_gaps`, between gaps in the outer wall. A round maze
/// may have one gap and its centre instead.
MazePlan plan_maze(CellKind kind, int across, bool with_gaps, Random& random);

}  // namespace warren::testing
