#pragma once

#include <functional>
#include <memory>
#include <string>

#include "shell/stage.hpp"

namespace warren {

// Mazes coming in and going out: files, the clipboard, and what is said when that fails.

using MazeUse = std::function<void(OpenedMaze)>;

/// Puts it first among the recent files.
void remember_file(Stage& stage, const std::string& path);

std::optional<std::string> ask_maze_to_open(Stage& stage);

/// Reads with progress, asks which symbol is wall where that is the only doubt, and reports any
/// other failure. `use` gets a maze that was read whole.
void read_maze(Stage& stage, const std::string& path, const ReadOptions& options, MazeUse use);

/// Plays a maze file, or shows a replay.
void open_file(Stage& stage, const FileRequest& request);

/// Plays the share code, maze text, picture or file that is on the clipboard.
void paste_game(Stage& stage);

std::optional<std::string> ask_where_to_save(Stage& stage, const Map& map);

/// `saved` runs only if the file was written.
void save_map(Stage& stage, std::shared_ptr<const Map> map, const std::string& path,
              bool with_solution, Action saved = {});

void save_game_map(Stage& stage, bool with_solution);
void save_game_replay(Stage& stage);

/// Empty if the game in play has no code.
Action copy_code_action(Stage& stage);

}  // namespace warren
