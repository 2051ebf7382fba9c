#pragma once

#include <span>

#include "drawing/camera.hpp"
#include "warren/app/canvas.hpp"

namespace warren {

/// What has never been seen is this colour, and nothing shows through it.
inline constexpr Pixel unseen_colour = rgb(0x0B1022);

/// A part of a board that has been seen: all within `reach` of a line, fading out toward that
/// distance. In the camera's units, whether those are tiles or cells.
struct SeenPatch {
    Spot from;
    Spot to;
    double reach = 1;
    double lit = 0;  ///< From 0 where it is only remembered, to 1 where the lantern shines on it.
};

struct Lantern {
    Spot spot;
    double range = 1;  ///< At this distance, what is lit is little brighter than what is not.
};

/// Darkens what has been drawn in the camera's view. Its cost follows the window and the patches,
/// so give it only those near the view.
void draw_darkness(Canvas& canvas, const Camera& camera, Lantern lantern,
                   std::span<const SeenPatch> patches);

}  // namespace warren
