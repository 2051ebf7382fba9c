#pragma once

#include "drawing/painter.hpp"
#include "editor/map_reviewer.hpp"
#include "editor/toolbox.hpp"

namespace warren {

/// The map with the verdict's marks, lines between the tiles, and all that is placed on it.
void draw_edited_map(Painter& painter, const Camera& camera, const MapDocument& document,
                     const EditorKit& kit, const MapReview& review, bool with_route);

void draw_selection(Painter& painter, const Camera& camera, Rect tiles);

/// Frames the tile that the next press acts on, and marks where a stroke under way began.
void draw_tile_cursor(Painter& painter, const Camera& camera, Point cursor, const Toolbox& toolbox);

}  // namespace warren
