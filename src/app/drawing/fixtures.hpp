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

/// An animal stands on its shadow a little above its spot, and higher by `lift`, from 0 to 1.
void draw_animal(Painter& painter, const Camera& camera, Sprite sprite, Spot spot, double lift = 0,
                 double opacity = 1);
Sprite rabbit_sprite(Direction facing, bool hops = false);
Sprite fox_sprite(Direction facing);

/// The ground draws ice and water, so for those it is only a tool's face.
Sprite sprite_of(Piece piece);
/// The ice or water that a map has on a tile, for the ground.
Mark mark_of_piece(const Map& map, Point tile);
/// Any piece but ice and water, at its own size.
void draw_puzzle_piece(Painter& painter, const Camera& camera, Piece piece, Spot spot,
                       double opacity = 1);
/// Every piece in view, as it lies at the start.
void draw_puzzle_pieces(Painter& painter, const Camera& camera, const Map& map);

}  // namespace warren
