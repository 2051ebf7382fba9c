#include "reading/shapes.hpp"

#include <algorithm>

#include "warren/maze/ticker.hpp"

namespace warren {

std::vector<Point> border_tiles(Size size) {
    const int right = size.width - 1;
    const int bottom = size.height - 1;
    std::vector<Point> tiles;
    for (int x = 0; x <= right; ++x) tiles.push_back({x, 0});
    for (int y = 1; y <= bottom; ++y) tiles.push_back({right, y});
    for (int x = right - 1; x >= 0 && bottom > 0; --x) tiles.push_back({x, bottom});
    for (int y = bottom - 1; y > 0 && right > 0; --y) tiles.push_back({0, y});
    return tiles;
}

double wall_share_of_border(const Grid& grid) {
    const std::vector<Point> border = border_tiles(grid.size());
    const auto walls = std::ranges::count_if(border, [&](Point p) { return grid.is_wall(p); });
    return static_cast<double>(walls) / static_cast<double>(border.size());
}

bool is_lattice(const Grid& grid) {
    const auto [width, height] = grid.size();
    if (width % 2 == 0 || height % 2 == 0 || std::min(width, height) < 5) return false;
    std::size_t missing_posts = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = y % 2; x < width; x += 2) {
            if (y % 2 == 1 && grid.is_wall({x, y})) return false;
            if (y % 2 == 0 && grid.is_floor({x, y})) ++missing_posts;
        }
    }
    // A post that no wall touches may not be drawn.
    return missing_posts * 40 <= grid.size().area() && wall_share_of_border(grid) >= 0.8;
}

bool fills_all_floor(Grid& grid, Point from, Progress& progress) {
    Ticker ticker(progress, grid.size().area());
    std::vector<Point> ring{from};
    std::vector<Point> next;
    grid.set(from, Tile::wall);
    while (!ring.empty()) {
        for (const Point tile : ring) {
            ticker.tick();
            for (const Direction way : all_directions) {
                if (grid.is_wall(neighbour(tile, way))) continue;
                grid.set(neighbour(tile, way), Tile::wall);
                next.push_back(neighbour(tile, way));
            }
        }
        ring.swap(next);
        next.clear();
    }
    return std::ranges::find(grid.tiles(), Tile::floor) == grid.tiles().end();
}

}  // namespace warren
