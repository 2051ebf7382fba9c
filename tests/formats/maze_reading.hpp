#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "warren/formats/maze_files.hpp"
#include "warren/maze/generate.hpp"
#include "warren/maze/random.hpp"
#include "warren/maze/search.hpp"

namespace warren::testing {

/// The rows joined by slashes, with S and G drawn in.
inline std::string sketch(const Map& map) {
    std::string text;
    for (int y = 0; y < map.grid.height(); ++y) {
        if (y > 0) text += '/';
        for (int x = 0; x < map.grid.width(); ++x) {
            const Point tile{x, y};
            const bool is_goal = std::ranges::count(map.goals, tile) > 0;
            text += map.grid.is_wall(tile) ? '#' : tile == map.start ? 'S' : is_goal ? 'G' : '.';
        }
    }
    return text;
}

/// The sketch, or else the error with its choices of wall.
inline std::string sketch(const ReadResult& opened) {
    if (opened) return sketch(opened->map);
    std::string text = opened.error().message.in(Language::english);
    for (const std::string& choice : opened.error().wall_choices) text += " [" + choice + ']';
    for (const auto& ends : opened.error().end_choices) {
        for (const Point end : ends)
            text += " (" + std::to_string(end.x) + ',' + std::to_string(end.y) + ')';
    }
    return text;
}

inline std::string read_as(std::string_view text, const ReadOptions& options = {}) {
    return sketch(read_maze_text(text, options));
}

inline Map generated_map(Size size, std::uint64_t seed) {
    const auto algorithm = static_cast<Algorithm>(seed % algorithm_names.size());
    return {.grid = generate({size, algorithm, seed % 3 == 0 ? 30 : 0, seed}),
            .start = {1, 1},
            .goals = {{size.width - 2, size.height - 2}}};
}

inline Trail route_in(const Map& map) {
    const auto route = shortest_route(map.grid, map.start, map.goals);
    return route ? tiles_of_route(map.start, *route) : Trail();
}

inline Point any_tile(Size size, Random& random) {
    return {static_cast<int>(random.below(size.width)),
            static_cast<int>(random.below(size.height))};
}

/// Anything an editor can draw: with or without a frame or a route, and with one to three goals.
inline Map scribbled_map(Random& random) {
    const Size size = {5 + static_cast<int>(random.below(14)),
                       5 + static_cast<int>(random.below(14))};
    const bool framed = random.below(2) == 0;
    const std::uint32_t density = random.below(70);
    Map map{.grid = Grid(size, Tile::floor), .start = any_tile(size, random)};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const bool at_edge = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
            if ((framed && at_edge) || random.below(100) < density)
                map.grid.set({x, y}, Tile::wall);
        }
    }
    for (const std::size_t goals = 1 + random.below(3); map.goals.size() < goals;) {
        const Point goal = any_tile(size, random);
        if (goal != map.start && std::ranges::count(map.goals, goal) == 0)
            map.goals.push_back(goal);
    }
    map.grid.set(map.start, Tile::floor);
    for (const Point goal : map.goals) map.grid.set(goal, Tile::floor);
    return map;
}

}  // namespace warren::testing
