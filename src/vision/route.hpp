#pragma once

#include <optional>
#include <span>

#include "ink.hpp"
#include "masks.hpp"
#include "warren/vision/sight.hpp"

namespace warren::vision {

/// The nearest pixel of floor that can be reached from `p` without crossing a wall.
std::optional<Point> step_onto(const Mask& floor, const Mask& inside, const Distances& clearance,
                               Point p, double corridor);

/// The shortest way along the middles of the corridors. Where that squeezes through a place that
/// a much wider way avoids, the wider is taken, and such places are taken off the floor.
/// Empty if there is none.
std::vector<Point> find_way(Mask& floor, const Distances& clearance, Point start, Point goal,
                            double corridor);

/// Whether the route crosses ink that lies right across a corridor, and stands out from what it
/// crosses all the time, such as the rules of graph paper.
bool crosses_pale_wall(const Sight& sight, const Ink& ink);

/// Whether the gaps that the route begins or ends at may be only where pen strokes fail to meet.
bool enters_by_cracks(const Sight& sight);

/// Whether each line keeps within a corridor or two of the other.
bool run_together(std::span<const Point> one, std::span<const Point> other, double corridor);

}  // namespace warren::vision
