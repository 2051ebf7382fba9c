#pragma once

#include <span>

#include "warren/paper/drawing.hpp"

namespace warren {

/// The same curves in few strokes of the pen: those that meet are joined end to end, and those
/// that lie on one line or circle become one.
Contours chained(std::span<const Curve> curves);

}  // namespace warren
