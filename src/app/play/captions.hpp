#pragma once

#include "input/keymap.hpp"
#include "warren/rules/games.hpp"

namespace warren {

Message caption_of(Algorithm algorithm);
Message caption_of(Difficulty difficulty);
Message caption_of(Opponent opponent);
Message caption_of(View view);
Message on_or_off(bool on);

/// Such as "Maze · Level 3".
Message kind_caption(const Setup& setup);

/// The level's name, the map's title or its size.
Message board_caption(const Game& game);
Message size_caption(const Game& game);

/// The command's key, or its name in the menu where it has none.
Message way_to(const Keymap& keys, CommandId id);

bool has_two_players(const Setup& setup);

}  // namespace warren
