#include "warren/maze/measures.hpp"

#include <vector>

namespace warren {
namespace {

constexpr int min_decoy_tiles = 4;

/// Walls up all the floor that is joined to the tile, and returns how much that was.
int fill_branch(Grid& grid, Point first) {
    int tiles = 0;
    std::vector<Point> pending{first};
    while (!pending.empty()) {
        const Point tile = pending.back();
        pending.pop_back();
        if (grid.is_wall(tile)) continue;
        grid.set(tile, Tile::wall);
        ++tiles;
        for (const Direction direction : all_directions) {
            pending.push_back(neighbour(tile, direction));
        }
    }
    return tiles;
}

/// Only for an inner row. It skips the row's two ends, so it needs no bounds check.
int count_inner_dead_ends(const Grid& grid, int y) {
    const auto above = grid.row(y - 1);
    const auto row = grid.row(y);
    const auto below = grid.row(y + 1);
    const auto open = [](Tile tile) { return tile == Tile::floor ? 1 : 0; };
    int count = 0;
    for (std::size_t x = 1; x + 1 < row.size(); ++x) {
        const int exits = open(above[x]) + open(below[x]) + open(row[x - 1]) + open(row[x + 1]);
        count += exits * open(row[x]) == 1 ? 1 : 0;
    }
    return count;
}

}  // namespace

int count_dead_ends(const Grid& grid) {
    int count = 0;
    for (int y = 0; y < grid.height(); ++y) {
        const bool inner = y > 0 && y + 1 < grid.height() && grid.width() > 1;
        if (inner) count += count_inner_dead_ends(grid, y);
        for (int x = 0; x < grid.width(); x += inner ? grid.width() - 1 : 1) {
            if (grid.is_floor({x, y}) && count_exits(grid, {x, y}) == 1) ++count;
        }
    }
    return count;
}

int count_decoys(const Grid& grid, Point start, const Route& route) {
    std::vector<Point> tiles = tiles_of_route(start, route);
    Grid branches = grid;
    for (const Point tile : tiles) branches.set(tile, Tile::wall);
    tiles.pop_back();

    int decoys = 0;
    for (const Point tile : tiles) {
        for (const Direction direction : all_directions) {
            const Point first = neighbour(tile, direction);
            if (branches.is_floor(first) && fill_branch(branches, first) >= min_decoy_tiles)
                ++decoys;
        }
    }
    return decoys;
}

}  // namespace warren
