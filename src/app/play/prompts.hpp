#pragma once

#include "play/controller.hpp"
#include "play/game_view.hpp"

namespace warren {

/// One line at the foot of the board.
void draw_prompt(Painter& painter, const Message& words);

/// What the board says while the game waits: its invitation, "Paused" or the countdown.
void draw_phase(Stage& stage, const Controller& controller, GameView& view);

}  // namespace warren
