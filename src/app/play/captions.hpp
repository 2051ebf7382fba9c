#pragma once

#include "warren/base/text.hpp"
#include "warren/rules/game.hpp"

namespace warren {

Message caption_of(Algorithm algorithm);
Message caption_of(Difficulty difficulty);
Message caption_of(Opponent opponent);

/// Such as "Maze · Level 3".
Message kind_caption(const Setup& setup);

/// The level's name, the map's title or its size.
Message board_caption(const Game& game);

/// Whether the board is one of the mode's own levels.
bool is_level(const Setup& setup);

bool has_two_players(const Setup& setup);

}  // namespace warren
