#pragma once

#include "shell/stage.hpp"

namespace warren {

// The ways into the screens round the game. None of them stacks a screen that is open already.

void open_home(Stage& stage);
void open_mode_list(Stage& stage);

/// The mode's levels or opponents, or the overview of those that chain.
void open_mode(Stage& stage, Mode mode);
void open_campaign(Stage& stage);

void open_leaderboard(Stage& stage);
void open_settings(Stage& stage);
void open_key_bindings(Stage& stage);
void open_help(Stage& stage);
void open_about(Stage& stage);

/// Shows the run, and leaves the game in play alone unless the player takes the run over.
/// A win that comes from a file shows the answer, and so counts as a hint on its maze.
void watch_replay(Stage& stage, Replay replay, bool from_file = false);

}  // namespace warren
