#pragma once

#include "editor/toolbox.hpp"
#include "play/game_kit.hpp"

namespace warren {

/// The digit that chooses the tool.
constexpr char key_of(Tool tool) {
    return static_cast<char>('0' + (static_cast<int>(tool) + 1) % 10);
}

Message name_of(Tool tool, Mode mode);
Message name_of(Paint paint);
/// One line on how to use it.
Message advice_for(Tool tool, Mode mode);

/// A button's picture, name and key.
void add_tool_face(Layout& layout, Rect area, Tool tool, const GameKit& kit, bool solid);
void add_paint_face(Layout& layout, Rect area, Paint paint);
void add_piece_face(Layout& layout, Rect area, const PieceTool& piece);
void add_strip_face(Layout& layout, Rect area, const Message& name, const std::string& key,
                    bool available);

}  // namespace warren
