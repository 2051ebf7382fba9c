#pragma once

#include <memory>
#include <span>
#include <vector>

#include "warren/rules/game.hpp"
#include "warren/rules/games.hpp"

namespace warren {

/// The map of a stock level; null for one that its game makes itself.
std::shared_ptr<const Map> level_map(const Level& level);

/// Starts the game, with its level's map where it has one, and plays the moves.
GameResult load_game(const Setup& setup, std::span<const Move> moves = {},
                     Progress& progress = Progress::unwatched());

/// The tiles that a player passes, in order. A wait repeats a tile. Tiles that follow each other
/// without being neighbours are a jump, such as from one mouth of a tunnel to the other.
using Trail = std::vector<Point>;

/// Where the moves lead, from where the player stands.
Trail trail_of(const Game& game, std::span<const Move> moves,
               Progress& progress = Progress::unwatched());

/// The same for the moves of Game::solve(), or why nothing wins.
Result<Trail> solution_of(const Game& game, Progress& progress = Progress::unwatched());

/// The cells of the solution, for a game that has not begun. There is always a way.
std::vector<CellId> solution_cells_of(const Game& game);

}  // namespace warren
