#include "warren/formats/load_game.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

#include "warren/base/resources.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {

std::shared_ptr<const Map> level_map(const Level& level) {
    if (level.map_file.empty()) return nullptr;
    auto map = read_map(resource_text(level.map_file));
    assert(map);
    return std::make_shared<const Map>(std::move(*map));
}

GameResult load_game(const Setup& setup, std::span<const Move> moves, Progress& progress) {
    constexpr std::size_t moves_per_report = 64;
    if (const Status sound = check_setup(setup); !sound) return sound.failure();
    const auto map =
        setup.level() > 0 ? level_map(rules_of(setup.mode).level(setup.level())) : nullptr;
    GameResult game = start_game(setup, progress, map);
    if (!game) return game;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (i % moves_per_report == 0) {
            progress.report(static_cast<double>(i), static_cast<double>(moves.size()));
        }
        (*game)->play(moves[i]);
    }
    return game;
}

Trail trail_of(const Game& game, std::span<const Move> moves, Progress& progress) {
    const std::unique_ptr<Game> played = game.clone();
    Trail trail{game.player()};
    Ticker ticker(progress, moves.size());
    for (const Move move : moves) {
        ticker.tick();
        if (played->play(move)) played->trace_last_move(trail);
    }
    return trail;
}

Result<Trail> solution_of(const Game& game, Progress& progress) {
    const auto moves = game.solve(progress);
    if (!moves) return moves.failure();
    return trail_of(game, *moves, progress);
}

std::vector<CellId> solution_cells_of(const Game& game) {
    const auto moves = game.solve(Progress::unwatched());
    std::vector<CellId> cells{game.network()->start};
    std::ranges::transform(*moves, std::back_inserter(cells), &Move::cell);
    return cells;
}

}  // namespace warren
