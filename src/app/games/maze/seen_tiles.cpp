#include "games/maze/seen_tiles.hpp"

#include <bitset>
#include <cstdlib>

namespace warren {
namespace {

/// Whether the line between the middles of two tiles crosses only floor. It may graze the corner
/// of one hedge, but not squeeze between two.
bool has_clear_line(const Grid& grid, Point from, Point to) {
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point across{to.x < from.x ? -1 : 1, 0};
    const Point down{0, to.y < from.y ? -1 : 1};
    for (int lead = span.x - span.y; from != to;) {
        if (lead == 0 && grid.is_wall(from + across) && grid.is_wall(from + down)) return false;
        const int before = lead;
        if (before >= 0) {
            from = from + across;
            lead -= 2 * span.y;
        }
        if (before <= 0) {
            from = from + down;
            lead += 2 * span.x;
        }
        if (grid.is_wall(from)) return false;
    }
    return true;
}

}  // namespace

std::vector<Point> tiles_in_sight(const Grid& grid, Point from) {
    constexpr Size square{2 * sight_range + 1, 2 * sight_range + 1};
    const Point corner = from - Point{sight_range, sight_range};
    std::bitset<square.area()> tried;
    tried.set(square.index_of(from - corner));
    std::vector<Point> tiles{from};
    for (std::size_t taken = 0; taken < tiles.size(); ++taken) {
        for (const Direction direction : all_directions) {
            const Point tile = neighbour(tiles[taken], direction);
            const Point away = tile - from;
            if (away.x * away.x + away.y * away.y > sight_range * sight_range) continue;
            if (grid.is_wall(tile) || tried[square.index_of(tile - corner)]) continue;
            tried.set(square.index_of(tile - corner));
            if (has_clear_line(grid, from, tile)) tiles.push_back(tile);
        }
    }
    return tiles;
}

void SeenTiles::follow(std::span<const Point> path) {
    for (; followed_ < path.size(); ++followed_) {
        for (const Point tile : tiles_in_sight(grid_, path[followed_])) {
            if (!was_lit(tile)) light(tile);
        }
    }
    followed_ = path.size();
}

void SeenTiles::light(Point tile) {
    lit_[grid_.index_of(tile)] = true;
    for (const int y : {-1, 0, 1}) {
        for (const int x : {-1, 0, 1}) {
            const Point beside = tile + Point{x, y};
            const bool is_screened = grid_.is_floor(beside) && grid_.is_wall(tile + Point{x, 0}) &&
                                     grid_.is_wall(tile + Point{0, y});
            if (grid_.contains(beside) && !is_screened) known_[grid_.index_of(beside)] = true;
        }
    }
}

}  // namespace warren
