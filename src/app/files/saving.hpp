#pragma once

#include <memory>
#include <string>

#include "shell/stage.hpp"

namespace warren {

// Mazes going out to files and the clipboard.

std::optional<std::string> ask_where_to_save(Stage& stage, const Map& map);

/// `saved` runs only if the file was written.
void save_map(Stage& stage, std::shared_ptr<const Map> map, const std::string& path,
              bool with_solution, Action saved = {});

void save_game_map(Stage& stage, bool with_solution);
void save_game_replay(Stage& stage);

/// Empty if the game in play has no code.
Action copy_code_action(Stage& stage);

}  // namespace warren
