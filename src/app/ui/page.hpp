#pragma once

#include <vector>

#include "ui/ui.hpp"

namespace warren {

// The frames that all screens share, in layout units.

inline constexpr int button_height = 44;
inline constexpr int key_row_height = 28;

/// Covers the window with garden.
void add_backdrop(Layout& layout);

/// A card on the backdrop, with a title and a Back button. Returns the room below them.
Rect add_page(Layout& layout, Screen& screen, const Message& title);

/// A card with a title over a dimmed window. Returns the room below the title, of that size.
Rect add_dialog(Layout& layout, const Message& title, Size room);

/// The window parted into a board, in pixels, and a panel at its right, in units.
Rect board_pixels(const Viewport& viewport);
Rect add_side_panel(Layout& layout, const Message& kind, const Message& heading);

/// A key and what it does, in a row of the panel.
void add_key_row(Layout& layout, Rect row, const std::string& key, const Message& meaning,
                 bool available = true);

void add_zoom_button(Layout& layout, Rect area, int steps, const Action& zoom);

/// One line at the foot of the board.
void add_prompt(Layout& layout, const Message& words);

struct Choice {
    Message label;
    Action action;
};

/// Buttons side by side, of which the first is the primary one.
void add_choices(Layout& layout, Rect row, const std::vector<Choice>& choices);

TextStyle soft_text(const Layout& layout, int size, Align align = Align::left);
Message number_text(std::int64_t number);

}  // namespace warren
