#pragma once

#include <vector>

#include "puzzle/survey.hpp"
#include "warren/rules/puzzle/puzzle.hpp"

namespace warren {

/// One turn of a best win.
struct WinningTurn {
    PuzzleSurvey::Number from = 0;
    PuzzleMove move;
    TurnReport report;
};

std::vector<WinningTurn> winning_turns(const Puzzle& puzzle, const PuzzleSurvey& survey);

/// What a person meets on the way to a best win.
struct Merit {
    int detours = 0;    ///< Turns that lead away from the next prize when one toward it is open.
    int traps = 0;      ///< Moves that look like progress, and lose, but not at once.
    int shoves = 0;     ///< Pushes that are not simply one more of the same.
    int slides = 0;     ///< Slides that were one of several.
    int fox_rests = 0;  ///< Tiles on which the fox gets stuck.
    int dull = 0;       ///< Plain steps late in a long run of them, and ground gone over again.

    int score() const;
};

Merit merit_of(const Map& map, const Puzzle& puzzle, const PuzzleSurvey& survey);

/// Counts what makes a board look like noise: sealed floor, empty nooks, stray ice, and hedges
/// that touch only at a corner.
int untidiness(const Map& map);

}  // namespace warren
