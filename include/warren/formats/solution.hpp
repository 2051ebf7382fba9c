#pragma once

#include <vector>

#include "warren/rules/game.hpp"

namespace warren {

/// The tiles that a player passes, in order. A wait repeats a tile. Tiles that follow each other
/// without being neighbours are a jump, such as from one mouth of a tunnel to the other.
using Trail = std::vector<Point>;

/// Where the moves of Game::solve() lead, from where the player stands, or why nothing wins.
Result<Trail> solution_of(const Game& game, Progress& progress = Progress::unwatched());

/// The same for a game on cells that has not begun. There is always a way.
std::vector<CellId> solution_cells_of(const Game& game);

}  // namespace warren
