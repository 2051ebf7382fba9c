#pragma once

#include <string>

#include "shell/stage.hpp"

namespace warren {

// Every way into the editor and out of it. Each asks before it would lose unsaved work.

void edit_game(Stage& stage);
void edit_new_map(Stage& stage);
void edit_file(Stage& stage, const std::string& path);

/// Reopens the unsaved work of an earlier run, unless it is the map that was in play.
void recover_draft(Stage& stage);

/// Leaves the editor to play its map: the game under it if nothing has changed.
void play_work(Stage& stage, bool interrupted_game);

}  // namespace warren
