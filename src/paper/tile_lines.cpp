#include <optional>

#include "chains.hpp"
#include "end_pictures.hpp"

namespace warren {
namespace {

Place middle_of_tile(Point tile) {
    return {tile.x + 0.5, tile.y + 0.5};
}

bool is_hedge(const Grid& grid, Point tile) {
    return grid.contains(tile) && grid.is_wall(tile);
}

bool is_on_border(const Grid& grid, Point tile) {
    return tile.x == 0 || tile.y == 0 || tile.x == grid.width() - 1 || tile.y == grid.height() - 1;
}

/// Whether the walls stand between cells at the odd tiles, so that they can be thin lines.
bool has_thin_walls(const Grid& grid) {
    if (grid.width() % 2 == 0 || grid.height() % 2 == 0) return false;
    std::size_t posts = 0;
    std::size_t missing = 0;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = y % 2; x < grid.width(); x += 2) {
            if (y % 2 == 1 && grid.is_wall({x, y})) return false;
            posts += y % 2 == 0 ? 1 : 0;
            missing += y % 2 == 0 && grid.is_floor({x, y}) ? 1 : 0;
        }
    }
    // A few may go, such as the post in the middle of a micromouse maze.
    return missing * 20 <= posts;
}

/// Lines through the middles of the wall tiles. Those that touch only at a corner are joined too,
/// since nothing can pass between them.
Contours wall_lines(const Grid& grid) {
    Contours lines;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Point first{x, y};
            if (!is_hedge(grid, first)) continue;
            bool alone = true;
            for (const Point way : {Point{1, 0}, Point{0, 1}}) {
                const bool begins = !is_hedge(grid, first - way);
                Point last = first;
                while (begins && is_hedge(grid, last + way)) last = last + way;
                if (last != first) lines.add({middle_of_tile(first), middle_of_tile(last)});
                alone = alone && begins && last == first;
            }
            if (alone) lines.add({middle_of_tile(first), middle_of_tile(first)});
            for (const int other : {x - 1, x + 1}) {
                if (is_hedge(grid, {other, y + 1}) && grid.is_floor({other, y}) &&
                    grid.is_floor({x, y + 1})) {
                    lines.add({middle_of_tile(first), middle_of_tile({other, y + 1})});
                }
            }
        }
    }
    return lines;
}

/// Fills between the lines wherever four wall tiles meet.
Contours wall_solids(const Grid& grid) {
    Contours solids;
    for (int y = 0; y + 1 < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const int first = x;
            while (is_hedge(grid, {x, y}) && is_hedge(grid, {x, y + 1})) ++x;
            if (x - first < 2) continue;
            solids.move_to(middle_of_tile({first, y}));
            for (const Point corner : {Point{x - 1, y}, Point{x - 1, y + 1}, Point{first, y + 1}}) {
                solids.line_to(middle_of_tile(corner));
            }
        }
    }
    return solids;
}

std::vector<Curve> steps_between(std::span<const Point> tiles, Point offset) {
    std::vector<Curve> steps;
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        if (manhattan_distance(tiles[i - 1], tiles[i]) != 1) continue;
        steps.push_back({middle_of_tile(tiles[i - 1] + offset), middle_of_tile(tiles[i] + offset)});
    }
    return steps;
}

/// Whether the outer wall is whole, but perhaps where an end stands in it.
bool is_walled_round(const Grid& grid, std::span<const Point> ends) {
    for (int y = 0; y < grid.height(); ++y) {
        const int step = y == 0 || y == grid.height() - 1 ? 1 : std::max(grid.width() - 1, 1);
        for (int x = 0; x < grid.width(); x += step) {
            if (grid.is_floor({x, y}) && std::ranges::count(ends, Point{x, y}) == 0) return false;
        }
    }
    return true;
}

Grid with_wall_round(const Grid& grid) {
    Grid walled({grid.width() + 2, grid.height() + 2}, Tile::wall);
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::copy(grid.row(y), walled.row(y + 1).begin() + 1);
    }
    return walled;
}

struct TileGap {
    Point tile;
    Point outward;
};

/// Opens the outer wall beside an end that is next to it, preferring the top and the bottom.
std::optional<TileGap> cut_gap(Grid& grid, Point end) {
    for (const Point way : {Point{0, -1}, Point{0, 1}, Point{-1, 0}, Point{1, 0}}) {
        const Point next = end + way;
        const Point flank{way.y, way.x};
        if (!grid.contains(next)) return TileGap{end, way};
        if (is_on_border(grid, end) || grid.contains(next + way)) continue;
        if (!is_hedge(grid, next + flank) || !is_hedge(grid, next - flank)) continue;
        grid.set(next, Tile::floor);
        return TileGap{next, way};
    }
    return std::nullopt;
}

}  // namespace

MazeLines lines_of(const Map& map, std::span<const Point> answer) {
    std::vector<Point> ends{map.start};
    ends.insert(ends.end(), map.goals.begin(), map.goals.end());
    const bool walled = is_walled_round(map.grid, ends);
    const Point offset = walled ? Point{} : Point{1, 1};
    Grid grid = walled ? map.grid : with_wall_round(map.grid);
    std::vector<std::optional<TileGap>> gaps;
    for (Point& end : ends) {
        end = end + offset;
        gaps.push_back(cut_gap(grid, end));
    }

    MazeLines lines{.bounds = {{}, middle_of_tile({grid.width(), grid.height()}) - Place{0.5, 0.5}},
                    .corridor = 2,
                    .thickness = has_thin_walls(map.grid) ? 0 : 0.6,
                    .walls = share(wall_lines(grid)),
                    .ground = {{share(wall_solids(grid))}}};
    std::vector<Curve> route = steps_between(answer, offset);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const std::optional<TileGap>& gap = gaps[i];
        if (!gap || lines.walls->empty()) {
            add_end_inside(lines, middle_of_tile(ends[i]), 1.5 - lines.thickness / 2);
            continue;
        }
        const Place middle = middle_of_tile(gap->tile);
        add_end_outside(lines, middle, middle_of_tile(gap->tile + gap->outward) - middle);
        const bool on_route = !answer.empty() && (i == 0 || ends[i] == answer.back() + offset);
        if (on_route && gap->tile != ends[i]) route.push_back({middle_of_tile(ends[i]), middle});
    }
    lines.answer = share(chained(route));
    return lines;
}

PaperDrawing closed_drawing_of(const Map& map, std::span<const Point> answer) {
    constexpr MazeColours colours;
    // Its flat sides give whole pixels of the exact colour, which tell the reader the scale.
    Contours start;
    const Place middle = middle_of_tile(map.start);
    start.move_to(middle + Place{-0.25, -0.5});
    for (const Place out : {Place{0, -0.5}, Place{0.5, 0}, Place{0, 0.5}, Place{-0.5, 0}}) {
        const Place along{-out.y, out.x};
        start.line_to(middle + out + along * 0.5);
        start.add({middle + out + along * 0.5, middle + along + out * 0.5, half_turn / 2});
    }
    Contours diamonds;
    for (const Point goal : map.goals) {
        diamonds.move_to(middle_of_tile(goal) + Place{0, -0.5});
        for (const Place corner : {Place{0.5, 0}, Place{0, 0.5}, Place{-0.5, 0}}) {
            diamonds.line_to(middle_of_tile(goal) + corner);
        }
    }
    return {{static_cast<double>(map.grid.width()), static_cast<double>(map.grid.height())},
            {{share(wall_solids(map.grid)), {}, 1, 0, colours.wall},
             {share(wall_lines(map.grid)), {}, 1, 0.5, colours.wall},
             {share(chained(steps_between(answer, {}))), {}, 1, 0.4, colours.route},
             {share(std::move(diamonds)), {}, 1, 0, colours.goal},
             {share(std::move(start)), {}, 1, 0, colours.start}}};
}

}  // namespace warren
