#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "warren/rules/snake/duel.hpp"

namespace warren::testing {

/// `#` wall, `S` start, `G` goal, and a pair of digits, from 1, for each tunnel.
inline Map snake_map(const std::vector<std::string_view>& rows) {
    const Size size{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    Map map{.grid = Grid(size, Tile::floor)};
    for (Point tile; tile.y < size.height; ++tile.y) {
        for (tile.x = 0; tile.x < size.width; ++tile.x) {
            const char symbol = rows.begin()[tile.y][tile.x];
            if (symbol == '#') map.grid.set(tile, Tile::wall);
            if (symbol == 'S') map.start = tile;
            if (symbol == 'G') map.goals.push_back(tile);
            if (symbol < '1' || symbol > '9') continue;
            const std::size_t number = symbol - '1';
            if (number == map.tunnels.size()) map.tunnels.push_back({.first = tile});
            map.tunnels[number].second = tile;
        }
    }
    return map;
}

inline Setup snake_setup(Mode mode, const Map& map, std::uint32_t seed = 0) {
    return {.mode = mode, .seed = seed, .board = DrawnMap{std::make_shared<const Map>(map)}};
}

/// Throws if the setup is refused.
template <typename Kind>
Kind started(const Setup& setup) {
    return dynamic_cast<const Kind&>(**start_game(setup));
}

/// `U`, `L`, `D`, `R` or `.` for each beat.
inline void play_keys(Game& game, std::string_view first, std::string_view second = {}) {
    const auto key_at = [](std::string_view keys, std::size_t beat) -> std::optional<Direction> {
        if (beat >= keys.size() || keys[beat] == '.') return std::nullopt;
        return all_directions.at(std::string_view("ULDR").find(keys[beat]));
    };
    for (std::size_t beat = 0; beat < std::max(first.size(), second.size()); ++beat) {
        game.play({key_at(first, beat), key_at(second, beat)});
    }
}

/// Whether what solve() gives wins, with no move to spare.
inline bool solution_wins(Game& game) {
    const auto moves = game.solve(Progress::unwatched());
    return moves && std::ranges::all_of(*moves, [&](Move move) { return game.play(move); }) &&
           game.outcome() == Outcome::won;
}

/// A careless player: it mostly makes for the food and shuns what is solid, but may press anything.
inline Direction careless_key(const SnakeGame& game, std::size_t seat, Random& random) {
    auto ways = all_directions;
    random.shuffle(ways);
    if (random.below(40) == 0) return ways.front();
    const SnakeArena& arena = game.arena();
    const Point head = arena.snakes()[seat].head();
    const bool hungry = random.below(4) != 0;
    return *std::ranges::min_element(ways, {}, [&](Direction way) {
        const Point tile = neighbour(head, way);
        if (game.map().grid.is_wall(tile) || arena.is_taken(tile)) return max_side;
        return hungry ? manhattan_distance(tile, arena.food().value_or(head)) : 0;
    });
}

}  // namespace warren::testing
