#pragma once

#include <string>
#include <vector>

#include "warren/base/result.hpp"
#include "warren/maze/network.hpp"

namespace warren {

/// What a save or a replay holds of a maze that no code names.
struct StoredNetwork {
    CellShape shape = CellShape::square;
    Size size;
    CellId start = 0;
    CellId goal = 0;

    /// One for each row or ring, with a character for each site: a full stop where there is no
    /// cell, and else a letter, a digit or a hyphen that stands for the cell's open sides.
    std::vector<std::string> rows;

    bool operator==(const StoredNetwork&) const = default;
};

/// Whether its passages agree, and join every cell to two different ends.
bool is_whole_maze(const NetworkMaze& maze);

/// For one with no backdrop.
StoredNetwork store_network(const NetworkMaze& maze);

/// Takes any values at all, and refuses those that are not a whole maze.
Result<NetworkMaze> restore_network(const StoredNetwork& stored);

}  // namespace warren
