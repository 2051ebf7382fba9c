#include "warren/rules/puzzle/solver.hpp"

#include <algorithm>

#include "puzzle/position_search.hpp"

namespace warren {
namespace {

/// For all the searches of one call of idle_pieces(), in positions and tiles.
constexpr std::size_t idle_budget = 10 * puzzle_budget;

}  // namespace

PuzzleAnswer solve_puzzle(const Puzzle& puzzle, const Position& from, Progress& progress,
                          std::size_t budget) {
    if (puzzle.is_won(from)) return {Winnable::yes, {}, 1};
    BreadthFirst search(from.words, affordable_positions(from, budget), progress);
    std::optional<BreadthFirst::Number> win;
    search_positions(puzzle, search, [&](const SearchedTurn& turn) {
        if (puzzle.is_won(turn.after)) win = turn.to;
        return !win;
    });
    if (!win) {
        return {search.is_over_budget() ? Winnable::not_proven : Winnable::no, {}, search.size()};
    }
    PuzzleAnswer answer{Winnable::yes, {}, search.size()};
    for (const auto step : search.steps_to(*win)) answer.moves.push_back(puzzle_moves[step]);
    return answer;
}

IdlePieces idle_pieces(const Map& map, std::size_t par, Progress& progress) {
    IdlePieces idle;
    std::size_t spent = 0;
    const auto try_without = [&](std::initializer_list<Point> tiles) {
        if (spent > idle_budget) {
            idle.complete = false;
            return;
        }
        const Point tile = *tiles.begin();
        Map without = map;
        without.pieces.erase(tile);
        std::erase_if(without.tunnels, [&](const Tunnel& tunnel) { return tunnel.first == tile; });
        const Puzzle puzzle(without);
        const PuzzleAnswer answer = solve_puzzle(puzzle, puzzle.start(), progress);
        const bool proven = answer.winnable != Winnable::not_proven;
        spent += (proven ? answer.positions : puzzle_budget) + map.grid.size().area();
        if (!proven) idle.complete = false;
        if (answer.winnable == Winnable::yes && answer.moves.size() == par) {
            idle.tiles.insert(idle.tiles.end(), tiles);
        }
    };
    for (const auto& [first, second] : map.tunnels) try_without({first, second});
    for (const auto& [tile, piece] : map.pieces) try_without({tile});
    return idle;
}

}  // namespace warren
