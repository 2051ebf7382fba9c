#pragma once

#include "play/game_view.hpp"

namespace warren {

struct PanelTop {
    Rect clock;
    Rect rest;
};

/// Puts the game's name, gauges and clock down the top of the side panel.
PanelTop add_panel_top(Layout& layout, const Game& game, const Readout& readout,
                       std::int64_t elapsed_ms);

/// Fills the rest with the view's overview and, below it, any warning.
void add_panel_middle(Layout& layout, Rect room, GameView& view, const Message& warning);

}  // namespace warren
