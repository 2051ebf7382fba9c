#pragma once

#include <catch2/catch.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/rules/puzzle/rows.hpp"
#include "warren/rules/puzzle/solver.hpp"

namespace warren::testing {

using PuzzleRows = std::vector<std::string>;

/// In the order of puzzle_moves.
inline constexpr std::string_view puzzle_letters = "ULDR.";

inline Map drawn_puzzle(const PuzzleRows& rows) {
    const auto map = puzzle_of_rows(rows);
    if (!map) FAIL(map.error().cause.in(Language::english));
    return *map;
}

inline std::vector<PuzzleMove> typed_moves(std::string_view letters) {
    std::vector<PuzzleMove> moves;
    for (const char letter : letters) moves.push_back(puzzle_moves.at(puzzle_letters.find(letter)));
    return moves;
}

inline char typed_letter(PuzzleMove move) {
    return move ? puzzle_letters[static_cast<std::size_t>(*move)] : '.';
}

inline Position position_after(const Puzzle& puzzle, std::span<const PuzzleMove> moves) {
    Position position = puzzle.start();
    for (const PuzzleMove move : moves) puzzle.play(position, move);
    return position;
}

/// None if there is no win. The solver must be able to tell.
inline std::optional<std::size_t> proven_par(const PuzzleRows& rows) {
    const Puzzle puzzle(drawn_puzzle(rows));
    const PuzzleAnswer answer = solve_puzzle(puzzle, puzzle.start());
    REQUIRE(answer.winnable != Winnable::not_proven);
    if (answer.winnable == Winnable::no) return std::nullopt;
    return answer.moves.size();
}

inline std::string shown_rows(const PuzzleRows& rows) {
    std::string text;
    for (const std::string& row : rows) text += row + '\n';
    return text;
}

}  // namespace warren::testing
