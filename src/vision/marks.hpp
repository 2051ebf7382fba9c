#pragma once

#include "gauge.hpp"
#include "ink.hpp"
#include "warren/vision/sight.hpp"

namespace warren::vision {

/// Takes marks and specks off the walls, whose pieces these are, and gives the marks.
std::vector<Mark> lift_marks(Mask& walls, std::span<const Blob> pieces, const Ink& ink,
                             const Gauge& gauge);

}  // namespace warren::vision
