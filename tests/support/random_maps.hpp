#pragma once

#include <initializer_list>
#include <string_view>

#include "support/every_game.hpp"
#include "warren/maze/generate.hpp"
#include "warren/maze/random.hpp"
#include "warren/rules/map.hpp"

namespace warren::testing {

inline Point random_tile(Size size, Random& random) {
    const auto x = static_cast<int>(random.below(size.width));
    return {x, static_cast<int>(random.below(size.height))};
}

/// What people draw: a maze with loops and holes knocked in it, or a room with scattered walls.
inline Grid random_grid(Size size, Random& random) {
    const bool maze = check_generated_size(size) && random.below(2) == 0;
    Grid grid(size, Tile::floor);
    if (maze) {
        grid = generate({size, static_cast<Algorithm>(random.below(algorithm_names.size())),
                         static_cast<int>(random.below(3) * 30), random.next()});
    }
    for (auto strokes = random.below(size.area() / (maze ? 12 : 2) + 1); strokes > 0; --strokes) {
        grid.set(random_tile(size, random), maze ? Tile::floor : Tile::wall);
    }
    return grid;
}

/// Start, cat and one or two goals anywhere, even on one another; any pace; no limit.
inline Map random_chase_map(Size size, Random& random) {
    Map map{.grid = random_grid(size, random), .mode = chase_mode};
    const auto cleared_tile = [&] {
        const Point tile = random_tile(size, random);
        map.grid.set(tile, Tile::floor);
        return tile;
    };
    map.start = cleared_tile();
    map.cat = cleared_tile();
    for (auto goals = 1 + random.below(4) / 3; goals > 0; --goals)
        map.goals.push_back(cleared_tile());
    map.pace.beats = 1 + static_cast<int>(random.below(max_pace_beats));
    map.pace.moves = 1 + static_cast<int>(random.below(map.pace.beats));
    return map;
}

/// `#` is wall, `S` the start, `G` a goal and `C` the cat.
inline Map drawn_map(std::initializer_list<std::string_view> rows) {
    const Size size{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    Map map{.grid = Grid(size, Tile::floor)};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const char symbol = rows.begin()[y][x];
            if (symbol == '#') map.grid.set({x, y}, Tile::wall);
            if (symbol == 'S') map.start = {x, y};
            if (symbol == 'G') map.goals.push_back({x, y});
            if (symbol == 'C') map.cat = Point{x, y};
        }
    }
    if (map.cat) map.mode = chase_mode;
    return map;
}

}  // namespace warren::testing
