#pragma once

#include <algorithm>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

/// What the readers' thresholds are compared with.
constexpr double share_of(auto part, auto whole) {
    return static_cast<double>(part) / std::max(static_cast<double>(whole), 1.0);
}

constexpr bool is_past_limit(Size size) {
    return size.width > max_side || size.height > max_side;
}

/// Asks about each tile, row by row.
Grid grid_from(Size size, Progress& progress, auto is_wall) {
    Grid grid(size, Tile::floor);
    for (int y = 0; y < size.height; ++y) {
        progress.report(y, size.height);
        const auto row = grid.row(y);
        for (int x = 0; x < size.width; ++x)
            row[x] = is_wall(Point{x, y}) ? Tile::wall : Tile::floor;
    }
    return grid;
}

/// Clockwise from the top left, each tile once.
std::vector<Point> border_tiles(Size size);

double wall_share_of_border(const Grid& grid);

/// The tiles along the smallest side that shows a pattern of cells and posts.
inline constexpr int two_cells = 5;

/// A frame has this much of its border left, after wide openings and worn corners.
inline constexpr double frame_share = 0.8;

/// Whether the grid is framed, with cells at odd places and posts at even ones, as most mazes are.
bool is_lattice(const Grid& grid);

/// Whether all the floor is joined to that floor tile.
bool reaches_all_floor(const Grid& grid, Point from, Progress& progress);

}  // namespace warren
