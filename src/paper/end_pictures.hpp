#pragma once

#include "warren/paper/maze_drawing.hpp"

namespace warren {

/// Adds the rabbit, or after it a carrot, just outside a gap and clear of the maze's walls.
void add_end_outside(MazeLines& maze, Place gap, Place outward);

void add_end_inside(MazeLines& maze, Place centre, double width);

/// These are centred on a place, and fit a square of that width.
void draw_rabbit(PaperDrawing& drawing, Place centre, double width);
void draw_carrot(PaperDrawing& drawing, Place centre, double width);
void draw_paw(PaperDrawing& drawing, Place centre, double width);

}  // namespace warren
