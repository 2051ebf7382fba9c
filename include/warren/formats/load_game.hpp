#pragma once

#include <memory>
#include <span>

#include "warren/rules/modes.hpp"

namespace warren {

/// One of the campaign's maps, from 1.
std::shared_ptr<const Map> campaign_map(int level);

/// Whether the setup holds a map that its mode and level alone would not bring back.
bool has_own_map(const Setup& setup);

/// Starts the game, with the campaign's own map where the setup names one, and plays the moves.
GameResult load_game(const Setup& setup, std::span<const Move> moves = {},
                     Progress& progress = Progress::unwatched());

}  // namespace warren
