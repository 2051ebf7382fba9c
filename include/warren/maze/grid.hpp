#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "warren/maze/geometry.hpp"

namespace warren {

/// The most tiles along either side of any maze, generated or opened.
inline constexpr int max_side = 16'001;

enum class Tile : std::uint8_t { floor, wall };

/// Walls and floor, a byte a tile. Everything outside counts as wall.
class Grid {
public:
    Grid() = default;
    Grid(Size size, Tile fill) : size_(size), tiles_(size.area(), fill) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Point p) const { return size_.contains(p); }

    bool is_floor(Point p) const { return contains(p) && tiles_[index_of(p)] == Tile::floor; }
    bool is_wall(Point p) const { return !is_floor(p); }
    void set(Point p, Tile tile) { tiles_[index_of(p)] = tile; }

    /// Row by row from the top.
    std::span<Tile> tiles() { return tiles_; }
    std::span<const Tile> tiles() const { return tiles_; }
    std::span<Tile> row(int y) { return tiles().subspan(index_of({0, y}), size_.width); }
    std::span<const Tile> row(int y) const {
        return tiles().subspan(index_of({0, y}), size_.width);
    }
    std::size_t index_of(Point p) const { return size_.index_of(p); }

    bool operator==(const Grid&) const = default;

private:
    Size size_;
    std::vector<Tile> tiles_;
};

/// All floor, within a wall one tile thick.
inline Grid walled_room(Size size) {
    Grid grid(size, Tile::wall);
    for (int y = 1; y + 1 < size.height; ++y) {
        std::fill_n(grid.row(y).begin() + 1, size.width - 2, Tile::floor);
    }
    return grid;
}

}  // namespace warren
