#pragma once

#include <memory>
#include <string>

#include "shell/stage.hpp"

namespace warren {

// Mazes going out to files and the clipboard.

struct MazeFile {
    std::string path;
    MazeFormat format = MazeFormat::maze;
};

std::optional<MazeFile> ask_where_to_save(Stage& stage, const Map& map);

/// Says what the format has left out. `saved` runs only if the file was written.
void save_map(Stage& stage, const std::shared_ptr<const Map>& map, const MazeFile& file,
              Trail solution = {}, const Action& saved = {});

/// What the orders that save a game, or copy its code, do with this one. Empty for any other.
Action saving_action(Stage& stage, Order order, const std::shared_ptr<const Game>& game,
                     const Conduct& conduct);

}  // namespace warren
