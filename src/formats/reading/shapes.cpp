#include "reading/shapes.hpp"

#include "warren/maze/search.hpp"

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
    return share_of(walls, border.size());
}

bool is_lattice(const Grid& grid) {
    constexpr double most_missing_posts = 0.025;  // Of the tiles. A lone post may not be drawn.
    const auto [width, height] = grid.size();
    if (width % 2 == 0 || height % 2 == 0 || std::min(width, height) < two_cells) return false;
    std::size_t missing_posts = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = y % 2; x < width; x += 2) {
            if (y % 2 == 1 && grid.is_wall({x, y})) return false;
            if (y % 2 == 0 && grid.is_floor({x, y})) ++missing_posts;
        }
    }
    return share_of(missing_posts, grid.size().area()) <= most_missing_posts &&
           wall_share_of_border(grid) >= frame_share;
}

bool reaches_all_floor(const Grid& grid, Point from, Progress& progress) {
    const GoalField field(grid, {&from, 1}, progress);
    const auto is_cut_off = [&](Point tile) { return !field.reaches_goal(tile); };
    return grid_from(grid.size(), progress, is_cut_off) == grid;
}

}  // namespace warren
