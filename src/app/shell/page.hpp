#pragma once

#include <vector>

#include "shell/screen.hpp"
#include "warren/app/art.hpp"

namespace warren {

class Painter;

// The frames that all screens share, in layout units.

inline constexpr int side_panel_width = 250;
inline constexpr int button_height = 44;

/// Covers the window with garden.
void draw_backdrop(Painter& painter);

/// A card on the backdrop, with a title and a Back button. Returns the room below them.
Rect draw_page(Stage& stage, Screen& screen, const Message& title, Size size = {880, 590});

/// A card with a title over a dimmed window. Returns the room below the title, of that size.
Rect draw_dialog(Painter& painter, const Message& title, Size room);

/// The window parted into a board, in pixels, and a panel at its right, in units.
Rect board_pixels(const Painter& painter);
Rect draw_side_panel(Painter& painter, const Message& kind, const Message& heading);

struct Choice {
    Message label;
    Action action;
};

/// Equal buttons side by side, of which the first is the primary one.
void draw_choices(Controls& controls, Rect row, const std::vector<Choice>& choices);

}  // namespace warren
