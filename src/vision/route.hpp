#pragma once

#include <optional>

#include "masks.hpp"

namespace warren::vision {

/// The nearest pixel of floor that can be reached from `p` without crossing a wall.
std::optional<Point> step_onto(const Mask& floor, const Mask& inside, const Distances& clearance,
                               Point p, double corridor);

/// The shortest way along the middles of the corridors. Where that squeezes through a place that
/// a much wider way avoids, the wider is taken, and such places are taken off the floor.
/// Empty if there is none.
std::vector<Point> find_way(Mask& floor, const Distances& clearance, Point start, Point goal,
                            double corridor);

}  // namespace warren::vision
