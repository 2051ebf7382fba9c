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

/// What the orders that save a game, or copy its code, do with this one. Empty for any other.
Action saving_action(Stage& stage, Order order, const std::shared_ptr<const Game>& game,
                     const Conduct& conduct);

}  // namespace warren
