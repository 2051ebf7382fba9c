#pragma once

#include "play/game_view.hpp"
#include "shell/page.hpp"

namespace warren {

/// A finished game's card.
struct Ending {
    Summary summary;
    int stars = 0;               ///< 0 where the game awards none.
    Message record;              ///< Its place on the leaderboard, if it has one.
    std::optional<Mode> finale;  ///< After the last level of that mode.
    std::vector<Choice> choices;
};

/// A loss is told in a strip below the board, in units, which leaves in view what went wrong.
inline constexpr int loss_strip_height = 132;

/// Stars and confetti move for this long.
inline constexpr Millis celebration_ms = 900;
inline constexpr Millis finale_ms = 7000;

/// `age` is how long the card has been showing.
void draw_ending(Stage& stage, Controls& controls, const Ending& ending, Millis age);

}  // namespace warren
