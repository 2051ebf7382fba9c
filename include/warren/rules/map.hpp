#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include <vector>

#include "warren/maze/grid.hpp"

namespace warren {

/// A game's place in the list in games.cpp. The header of each other game names its own.
enum class Mode : std::uint8_t { maze };

/// The cat makes `moves` moves in every `beats` beats; 1 <= moves <= beats <= max_pace_beats.
struct Pace {
    int moves = 1;
    int beats = 2;
    bool operator==(const Pace&) const = default;
};

inline constexpr int max_pace_beats = 10;

/// Two floor tiles. A snake that enters either comes out at the other.
struct Tunnel {
    Point first;
    Point second;
    bool operator==(const Tunnel&) const = default;
};

inline constexpr int max_tunnels = 9;

/// What may lie on a floor tile of a puzzle. The arrows are in the order of Direction.
enum class Piece : std::uint8_t {
    arrow_up,
    arrow_left,
    arrow_down,
    arrow_right,
    carrot,
    key,
    gate,
    ice,
    crate,
    water,
    fox,
};

/// A place to play: what a map file holds and the editor edits. Everything placed is on floor.
struct Map {
    Grid grid;
    Point start;
    std::vector<Point> goals;  ///< Any one wins; in the campaign, the exit.
    std::string title;
    std::vector<std::string> comments;  ///< The file's `//` lines, kept for when it is saved.
    Mode mode = Mode::maze;             ///< The game that it was drawn for.
    std::optional<int> limit;           ///< Steps (maze) or beats (chase); holds only in `mode`.

    std::optional<Point> cat;
    Pace pace;

    std::optional<Direction> heading;  ///< Which way a snake faces at the start.
    std::vector<Tunnel> tunnels;
    int quota = 0;            ///< Food to eat before the exit opens.
    bool hug_walls = false;   ///< The snake dies when it touches no wall.
    int fastest_beat_ms = 0;  ///< A cap on the snake's speed; 0 for none.

    std::map<Point, Piece> pieces;

    bool operator==(const Map&) const = default;
};

inline std::optional<Point> other_mouth(const std::vector<Tunnel>& tunnels, Point tile) {
    for (const Tunnel& tunnel : tunnels) {
        if (tile == tunnel.first) return tunnel.second;
        if (tile == tunnel.second) return tunnel.first;
    }
    return std::nullopt;
}

}  // namespace warren
