#pragma once

#include <optional>

#include "play/ending.hpp"

namespace warren {

// What follows a finished game.

/// What Enter does: the next level, another game or another try.
Choice onward_choice(Stage& stage, bool racing);

/// Whether the game was won on a level that leads straight into the next.
bool leads_straight_on(const Game& game);

bool earns_finale(const Game& game);

/// `place` is the one that the run took on the leaderboard.
Ending describe_ending(Stage& stage, Summary summary, std::optional<int> place, bool racing);

}  // namespace warren
