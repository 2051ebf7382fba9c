#pragma once

#include <memory>
#include <span>

#include "warren/rules/games.hpp"

namespace warren {

/// The map of a stock level; null for one that its game makes itself.
std::shared_ptr<const Map> level_map(const Level& level);

/// Starts the game, with its level's map where it has one, and plays the moves.
GameResult load_game(const Setup& setup, std::span<const Move> moves = {},
                     Progress& progress = Progress::unwatched());

}  // namespace warren
