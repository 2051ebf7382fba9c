#pragma once

#include "shell/stage.hpp"

namespace warren {

/// Plays a maze file, or shows a replay.
void open_file(Stage& stage, const FileRequest& request);

/// Plays the share code, maze text, picture or file that is on the clipboard.
void paste_game(Stage& stage);

}  // namespace warren
