#pragma once

#include "play/game_view.hpp"

namespace warren {

struct PanelTop {
    Rect clock;
    Rect rest;
};

/// Draws the game's name, gauges and clock down the top of the side panel.
PanelTop draw_panel_top(Stage& stage, const Game& game, const Readout& readout,
                        std::int64_t elapsed_ms);

/// Fills the rest with the view's overview and, below it, any warning.
void draw_panel_middle(Stage& stage, Rect room, GameView& view, const Message& warning);

/// A key and what it does, in a row of the panel.
void draw_key_row(Painter& painter, Rect row, const std::string& key, const Message& meaning,
                  bool available = true);

inline constexpr int key_row_height = 28;

}  // namespace warren
