#pragma once

#include "warren/rules/game.hpp"

namespace warren {

/// How far a level that has not begun misses its band: a fastest win of about the level's
/// length, with no long wait in it.
int chase_misfit(const Game& game, Progress& progress);

}  // namespace warren
