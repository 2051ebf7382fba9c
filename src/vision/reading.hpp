#pragma once

#include "ink.hpp"
#include "warren/vision/sight.hpp"

namespace warren::vision {

/// Reads a picture at one threshold. The corrections and the sight are in the ink's own pixels.
Sight read_once(const Ink& ink, Setting setting, const Corrections& corrections,
                Progress& progress);

}  // namespace warren::vision
