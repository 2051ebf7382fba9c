#pragma once

#include <functional>
#include <string>

#include "shell/stage.hpp"

namespace warren {

// Mazes coming in from files and the clipboard, and what is said when that fails.

using MazeUse = std::function<void(OpenedMaze)>;

/// Puts it first among the recent files.
void remember_file(Stage& stage, const std::string& path);

/// What Open and Open recent do, given what to do with the file. Empty for any other order.
Action opening_action(Stage& stage, Order order, std::function<void(const std::string&)> use);

/// Reads with progress, asks which symbol is wall where that is the only doubt, and reports any
/// other failure. `use` gets a maze that was read whole.
void read_maze(Stage& stage, const std::string& path, const ReadOptions& options, MazeUse use);
void read_pasted_maze(Stage& stage, Pasted pasted, const MazeUse& use);

}  // namespace warren
