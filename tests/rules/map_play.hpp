#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "warren/rules/games.hpp"

namespace warren::map_play {

template <typename Rules>
Rules begin(const Setup& setup) {
    return dynamic_cast<const Rules&>(**start_game(setup));
}

inline Setup setup_on(Mode mode, const Map& map, std::optional<Midgame> midgame = std::nullopt) {
    return {.mode = mode, .board = DrawnMap{std::make_shared<const Map>(map), midgame}};
}

/// U, L, D, R, and a full stop for no key.
inline void press(Game& game, std::string_view keys) {
    for (const char key : keys) {
        const std::size_t way = std::string_view("ULDR").find(key);
        game.play(key == '.' ? Move{} : Move{all_directions.at(way)});
    }
}

/// Whether solve() has moves, and the last of them wins.
inline bool wins_by_solving(Game& game) {
    const auto moves = game.solve(Progress::unwatched());
    if (!moves) return false;
    for (const Move move : *moves) {
        if (!game.play(move)) return false;
    }
    return game.outcome() == Outcome::won;
}

}  // namespace warren::map_play
