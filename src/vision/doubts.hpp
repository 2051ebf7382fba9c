#pragma once

#include <span>

#include "ink.hpp"
#include "warren/vision/sight.hpp"

// Checks of a finished route, which is in the ink's own pixels.

namespace warren::vision {

/// Whether the route crosses ink that lies right across a corridor, and stands out from what it
/// crosses all the time, such as the rules of graph paper. `clutter` is the strongest ink that was
/// seen to cut the floor to pieces.
bool crosses_pale_wall(const Sight& sight, const Ink& ink, double clutter = 0);

/// Whether the route passes ink or squeezes through where it could have gone another way. A maze
/// has a route, so a doubtful place with no way round it is open. One with a way round may be a
/// wall that was lost.
bool may_be_short_cut(const Sight& sight, const Ink& ink);

/// Whether the floor runs all round the maze, as the outer wall does in the negative of one.
bool has_ring_road(const Sight& sight);

inline bool has_end_at_gap(const Sight& sight) {
    return sight.ends_from == EndsFrom::gaps || sight.ends_from == EndsFrom::gap_and_centre;
}

/// Whether the gaps that the route begins or ends at may be only where pen strokes fail to meet.
bool enters_by_cracks(const Sight& sight);

/// Whether a gap at an end that was found is flanked by strokes much thinner than a wall, as where
/// a word touches the maze and makes a porch over the real gap.
bool enters_by_porch(const Sight& sight, double wall);

/// Whether each line keeps within a corridor or two of the other.
bool run_together(std::span<const Point> one, std::span<const Point> other, double corridor);

}  // namespace warren::vision
