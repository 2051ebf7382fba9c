#pragma once

#include <algorithm>
#include <cstddef>

#include "warren/maze/breadth_first.hpp"
#include "warren/rules/puzzle/puzzle.hpp"

namespace warren {

/// The budget, or as many positions like this one as fill 64 MB if that is fewer.
inline std::size_t affordable_positions(const Position& position, std::size_t budget) {
    constexpr std::size_t most_words = 16'000'000;
    return std::min(budget, most_words / position.words.size());
}

struct SearchedTurn {
    BreadthFirst::Number from;
    BreadthFirst::Step move;  ///< Its place in puzzle_moves.
    BreadthFirst::Number to;
    const Position& after;
};

/// Plays every turn from every position, nearest first, for as long as `visit` returns true.
template <typename Visit>
void search_positions(const Puzzle& puzzle, BreadthFirst& search, Visit visit) {
    Position position = puzzle.start();
    while (const auto from = search.take()) {
        bool changed = true;
        for (BreadthFirst::Step move = 0; move < puzzle_moves.size(); ++move) {
            if (changed) std::ranges::copy(search.state(*from), position.words.begin());
            changed = puzzle.play(position, puzzle_moves[move]);
            if (!changed) continue;
            const BreadthFirst::Number to = search.reach(position.words, move);
            if (!visit(SearchedTurn{*from, move, to, position})) return;
        }
    }
}

}  // namespace warren
