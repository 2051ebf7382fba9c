#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/rules/game.hpp"
#include "warren/rules/puzzle/puzzle.hpp"

namespace warren {

/// The most positions that one search looks at. It looks at fewer where they would fill 64 MB.
inline constexpr std::size_t puzzle_budget = 1'000'000;

struct PuzzleAnswer {
    Winnable winnable = Winnable::not_proven;
    std::vector<PuzzleMove> moves;  ///< If winnable, a best win. From the start, its size is par.
    std::size_t positions = 0;      ///< How many the search found.
};

PuzzleAnswer solve_puzzle(const Puzzle& puzzle, const Position& from,
                          Progress& progress = Progress::unwatched(),
                          std::size_t budget = puzzle_budget);

struct IdlePieces {
    std::vector<Point> tiles;  ///< Both ends of a tunnel are listed.
    bool complete = true;      ///< Else the budget ran out, and there may be more.
};

/// The pieces and tunnels of which any one could be floor and leave the par as it is. The map must
/// pass check_puzzle(), and `par` must be its own.
IdlePieces idle_pieces(const Map& map, std::size_t par, Progress& progress = Progress::unwatched());

}  // namespace warren
