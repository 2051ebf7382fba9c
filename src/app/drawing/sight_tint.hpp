#pragma once

#include "warren/app/pixels.hpp"
#include "warren/vision/sight.hpp"

namespace warren {

/// Few pens have this colour, and it shows on dark ink as on light.
inline constexpr Pixel seen_wall_colour = rgb(0xD6218F);

/// The picture with its walls tinted and all but the maze dimmed. Where there is no way to the
/// goal, the floor that is joined up is tinted too. Each of the image's pixels stands for
/// `step` of the picture's.
Image tinted_by(const vision::Sight& sight, Image image, int step);

}  // namespace warren
