#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "warren/base/result.hpp"
#include "warren/rules/map.hpp"

namespace warren {

inline constexpr int max_puzzle_side = 2001;

/// Why a map is no puzzle.
struct PuzzleFault {
    Message cause;
    std::optional<Point> tile;  ///< Where to look, unless the fault is that something is missing.
};

char symbol_of(Piece piece);

/// Reads a letter in either case.
std::optional<Piece> piece_of(char symbol);

/// The board at the start, a symbol a tile.
std::vector<std::string> puzzle_rows(const Map& map);

/// The grid, start, goals, tunnels and pieces that rows of symbols draw. They pass check_puzzle().
Result<Map, PuzzleFault> puzzle_of_rows(std::span<const std::string> rows);

/// Whether the rules can play the map. It need not have a win.
Result<std::monostate, PuzzleFault> check_puzzle(const Map& map);

}  // namespace warren
