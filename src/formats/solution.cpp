#include "warren/formats/solution.hpp"

#include <algorithm>
#include <iterator>

#include "warren/maze/ticker.hpp"

namespace warren {

Result<Trail> solution_of(const Game& game, Progress& progress) {
    const auto moves = game.solve(progress);
    if (!moves) return moves.failure();
    const std::unique_ptr<Game> played = game.clone();
    Trail trail{game.player()};
    Ticker ticker(progress, moves->size());
    for (const Move move : *moves) {
        ticker.tick();
        played->play(move);
        played->trace_last_move(trail);
    }
    return trail;
}

std::vector<CellId> solution_cells_of(const Game& game) {
    const auto moves = game.solve(Progress::unwatched());
    std::vector<CellId> cells{game.network()->start};
    std::ranges::transform(*moves, std::back_inserter(cells), &Move::cell);
    return cells;
}

}  // namespace warren
