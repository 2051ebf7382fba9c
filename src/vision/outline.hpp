#pragma once

#include <optional>

#include "gauge.hpp"

namespace warren::vision {

/// Where a maze is, and where one can walk in it.
struct Outline {
    Mask inside;
    Mask floor;               ///< The largest stretch of it that is joined up, cracks aside.
    std::vector<Point> gaps;  ///< Where floor meets the outside.
    double wholeness = 0;     ///< That floor's share of all the floor inside.
    double open_share = 0;    ///< Of the rim, that which is gap.
    double cells = 0;         ///< The floor's area, in corridors' widths squared.
    Box box;
    std::vector<Box> trimmings;  ///< Short pieces on the rim, which may be writing and no wall.
    Mask heart;  ///< If the outer wall may be only a frame, what would be inside without it.
};

/// `clearance` holds the distances to the walls.
Outline outline_of(const Mask& walls, const Distances& clearance, const Gauge& gauge);

/// The centre of a maze that is round, perhaps seen at a slant, if its rings or a wide room show
/// one.
std::optional<Point> centre_if_round(const Outline& outline, const Distances& clearance,
                                     double corridor);

}  // namespace warren::vision
