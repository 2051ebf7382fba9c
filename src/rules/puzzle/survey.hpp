#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <vector>

#include "warren/maze/breadth_first.hpp"
#include "warren/rules/puzzle/puzzle.hpp"

namespace warren {

/// Every position of a small puzzle, numbered from the start's 0, and how far each is from a win.
class PuzzleSurvey {
public:
    using Number = BreadthFirst::Number;
    static constexpr int no_win = std::numeric_limits<int>::max() - 1;

    /// A puzzle with more positions than the budget counts as having no win.
    PuzzleSurvey(const Puzzle& puzzle, std::size_t budget);

    std::size_t size() const { return search_.size(); }
    int par() const { return turns_to_win(0); }
    int turns_to_win(Number number) const { return turns_to_win_[number]; }
    Position position(Number number) const;

    /// Where each of puzzle_moves leads; back to `number` if it changes nothing.
    const std::array<Number, puzzle_moves.size()>& next(Number number) const {
        return next_[number];
    }

    /// The place in puzzle_moves of the first move of a best win, which there must be.
    std::size_t best_move(Number number) const;

    /// How often in a million tries 100 random moves win, if a blocked one does not count.
    int lucky_wins_per_million() const;

private:
    void measure_turns_to_win();

    BreadthFirst search_;
    std::vector<std::array<Number, puzzle_moves.size()>> next_;
    std::vector<int> turns_to_win_;
};

}  // namespace warren
