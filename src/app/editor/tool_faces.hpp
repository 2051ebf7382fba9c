#pragma once

#include "drawing/painter.hpp"
#include "editor/toolbox.hpp"

namespace warren {

/// The digit that chooses the tool.
constexpr char key_of(Tool tool) {
    return static_cast<char>('0' + (static_cast<int>(tool) + 1) % 10);
}

/// One line on how to use it.
Message advice_for(Tool tool, Mode mode);

/// A button's picture, name and key.
void draw_tool_face(Painter& painter, Rect area, Tool tool, Mode mode, bool solid);
void draw_paint_face(Painter& painter, Rect area, Paint paint);

}  // namespace warren
