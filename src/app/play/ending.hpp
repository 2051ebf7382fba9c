#pragma once

#include "play/game_view.hpp"
#include "session/preferences.hpp"
#include "session/session.hpp"
#include "ui/page.hpp"

namespace warren {

/// A finished game's card.
struct Ending {
    Summary summary;
    int stars = 0;        ///< 0 where the game awards none.
    Message record;       ///< Its place on the leaderboard, if it has one.
    Message race;         ///< Who won, if there was a ghost.
    bool finale = false;  ///< Every level is won.
    /// The stars of each level, or 0 for each in a game that awards none.
    std::vector<int> finale_stars;
    std::vector<Choice> choices;
    std::optional<Choice> suggestion;  ///< Of another game.
};

/// A loss is told in a strip below the board, in units, which leaves in view what went wrong.
inline constexpr int loss_strip_height = 132;

/// Stars and confetti move for this long.
inline constexpr Millis celebration_ms = 900;
inline constexpr Millis finale_ms = 7000;

/// `age` is how long the card has been showing.
void add_ending(Layout& layout, const Ending& ending, Millis age);

void ask_player_name(Ui& ui, Preferences& preferences, Session& session);

}  // namespace warren
