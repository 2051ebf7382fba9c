#pragma once

#include <optional>

#include "play/ending.hpp"

namespace warren {

// What follows a finished game.

/// What Enter does: the next level, another game or another try.
Choice onward_choice(Stage& stage, bool racing, bool finale);

/// Whether the game was won on a level that leads straight into the next.
bool leads_straight_on(const Game& game);

int levels_won(const Records& records, Mode mode);
/// Whether every level is won, and the game in play won the last of them or the only one missing.
bool earns_finale(Stage& stage, int levels_won_before);

/// `place` is the one that the run took on the leaderboard.
Ending describe_ending(Stage& stage, Summary summary, std::optional<int> place, bool racing,
                       bool finale);

}  // namespace warren
