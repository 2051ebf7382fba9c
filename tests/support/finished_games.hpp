#pragma once

#include <memory>
#include <string>
#include <vector>

#include "warren/store/records.hpp"

namespace warren::testing {

/// A game played to its win. In a maze, each detour adds two steps.
inline std::unique_ptr<Game> won_game(const Setup& setup, int detours = 0) {
    auto game = std::move(*load_game(setup));
    const std::vector<Move> moves = *game->solve(Progress::unwatched());
    for (int i = 0; i < detours; ++i) {
        game->play(moves.front());
        game->play({opposite(*moves.front().first)});
    }
    for (const Move& move : moves) game->play(move);
    return game;
}

inline Record won_record(const std::string& name, const Setup& setup, const RunStats& stats = {},
                         int detours = 0) {
    Record record = record_of(*won_game(setup, detours), stats).value();
    record.name = name;
    record.date = "2026-03-14";
    return record;
}

/// A maze that stands for one opened from a file.
inline std::shared_ptr<const Map> own_map(std::uint32_t seed, int side = 7) {
    return (*load_game({.seed = seed, .board = Recipe{Size{side, side}}}))->shared_map();
}

inline Replay game_on(std::shared_ptr<const Map> map, std::size_t moves = 0) {
    return {{.board = DrawnMap{std::move(map)}}, std::vector<Move>(moves, {Direction::down})};
}

}  // namespace warren::testing
