#pragma once

#include "session/session.hpp"
#include "ui/ui.hpp"
#include "warren/base/text.hpp"
#include "warren/maze/generate.hpp"
#include "warren/maze/search.hpp"

namespace warren {

/// A line on what the algorithm's mazes are like.
Message character_of(Algorithm algorithm);

/// A few sentences on how it works.
Message lesson_on(Algorithm algorithm);
Message lesson_on(Search search);

Message caption_of(Search search);

/// The side of the largest square maze that can be watched; any shape may have as many tiles.
inline constexpr int max_watched_side = 1025;

// Each opens a WatchScreen, or says that the maze is too large.
void watch_making(Ui& ui, const Blueprint& blueprint);

/// Of the game in play, in which it counts as a hint.
void watch_solving(Ui& ui, Session& session, Search search);

}  // namespace warren
