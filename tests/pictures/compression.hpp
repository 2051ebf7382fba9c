#pragma once

#include "warren/vision/plane.hpp"

namespace warren::testing {

/// Does to a picture what saving it as JPEG does: halves the detail of its hues, and rounds the
/// cosine transform of each square of 8 pixels. A `coarseness` of 1 is about quality 50.
void compress(vision::Colours& picture, double coarseness);

}  // namespace warren::testing
