#pragma once

#include <memory>

#include "warren/rules/game.hpp"

namespace warren {

using GameResult = Result<std::unique_ptr<Game>>;

/// A mode's line in the table of games.
struct ModeRules {
    TextId title;
    int levels;
    int seats;
    bool timed;   ///< Moves are beats of a clock, not steps.
    bool scored;  ///< Runs rank by points, not by how near they came to the fastest win.
    GameResult (*start)(const Setup&, Progress&);
};

const ModeRules& rules_of(Mode mode);

/// Refuses a level, size or share of loops that is out of range, without building anything.
Status check_setup(const Setup& setup);

/// Builds the board and proves what the mode promises of it. A campaign setup must hold its map;
/// load_game() in the formats layer sees to that.
GameResult start_game(const Setup& setup, Progress& progress = Progress::unwatched());

}  // namespace warren
