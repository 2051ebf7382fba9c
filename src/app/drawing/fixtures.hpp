#pragma once

#include "drawing/painter.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// Both mouths of each tunnel, with the number that pairs them.
void draw_tunnels(Painter& painter, const Camera& camera, const Map& map);

/// A number on a coloured disc, in pixels.
void draw_badge(Painter& painter, Point centre, double radius, int number, Pixel colour);

/// A sprite on a tile, never too small to be found.
void draw_piece(Painter& painter, const Camera& camera, Sprite sprite, Point tile,
                double opacity = 1);

}  // namespace warren
