#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace warren {

/// Counted from 0 at the top left, with y growing downward.
struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
    constexpr std::size_t area() const { return static_cast<std::size_t>(width) * height; }

    /// Row by row from the top.
    constexpr std::size_t index_of(Point p) const {
        return static_cast<std::size_t>(p.y) * width + p.x;
    }
    constexpr bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
    }
};

/// The order settles every tie between equally short routes.
enum class Direction : std::uint8_t { up, left, down, right };

inline constexpr std::array all_directions{Direction::up, Direction::left, Direction::down,
                                           Direction::right};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

constexpr Point neighbour(Point from, Direction direction) {
    constexpr std::array<Point, 4> offsets{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
    return from + offsets[static_cast<std::size_t>(direction)];
}

/// For two different tiles in one row or column.
constexpr Direction direction_between(Point from, Point to) {
    if (from.x == to.x) return to.y < from.y ? Direction::up : Direction::down;
    return to.x < from.x ? Direction::left : Direction::right;
}

constexpr int manhattan_distance(Point a, Point b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

}  // namespace warren
