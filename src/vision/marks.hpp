#pragma once

#include "gauge.hpp"
#include "ink.hpp"
#include "warren/vision/sight.hpp"

namespace warren::vision {

/// In corridors' widths. A mark this wide may hide the walls beside it.
inline constexpr double filling_mark = 0.85;

struct Lifted {
    std::vector<Mark> marks;
    std::vector<Mark> blots;   ///< Those of the marks that may be only a part of the walls.
    std::vector<Box> writing;  ///< Patches of another colour that were too long to be lifted.
};

/// Takes marks and specks off the walls, whose pieces these are.
Lifted lift_marks(Mask& walls, std::span<const Blob> pieces, const Ink& ink, const Gauge& gauge);

}  // namespace warren::vision
