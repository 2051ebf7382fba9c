#pragma once

#include "session/session.hpp"
#include "ui/ui.hpp"
#include "warren/maze/search.hpp"

namespace warren {

/// The side of the largest square maze that can be watched; any shape may have as many tiles.
inline constexpr int max_watched_side = 1025;

// Each opens a WatchScreen, or says that the maze is too large.
void watch_making(Ui& ui, const Blueprint& blueprint);

/// Of the game in play, in which it counts as a hint.
void watch_solving(Ui& ui, Session& session, Search search);

}  // namespace warren
