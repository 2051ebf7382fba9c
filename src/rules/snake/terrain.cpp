#include "snake/terrain.hpp"
#include "warren/rules/snake/snake_game.hpp"

namespace warren {
namespace {

bool touches_wall(const Grid& grid, Point tile) {
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (grid.is_wall(tile + Point{x, y})) return true;
        }
    }
    return false;
}

}  // namespace

SnakeTerrain::SnakeTerrain(const Map& map, Mode mode)
    : size_(map.grid.size()), traits_(size_.area()), tunnels_(map.tunnels) {
    for (Point tile; tile.y < size_.height; ++tile.y) {
        for (tile.x = 0; tile.x < size_.width; ++tile.x) {
            if (map.grid.is_wall(tile)) continue;
            const bool grips = !map.hug_walls || touches_wall(map.grid, tile);
            traits_[index_of(tile)] = open | thoroughfare | (grips ? grip : 0);
        }
    }
    for (const Tunnel& tunnel : tunnels_) {
        traits_[index_of(tunnel.first)] |= mouth;
        traits_[index_of(tunnel.second)] |= mouth;
    }
    if (mode == campaign_mode) {
        exits_ = map.goals;
        quota_ = map.quota;
        for (const Point tile : exits_) traits_[index_of(tile)] = exit | grip;
    }
    for (Point tile; tile.y < size_.height; ++tile.y) {
        for (tile.x = 0; tile.x < size_.width; ++tile.x) {
            if (is_thoroughfare(tile) && !leads_through(tile)) close_dead_end(tile);
        }
    }
}

Point SnakeTerrain::other_mouth(Point tile) const {
    for (const Tunnel& tunnel : tunnels_) {
        if (tunnel.first == tile) return tunnel.second;
        if (tunnel.second == tile) return tunnel.first;
    }
    return tile;
}

// A snake cannot reverse, so it needs one side to come in by and another to leave by.
bool SnakeTerrain::leads_through(Point tile) const {
    for (const Direction in : all_directions) {
        if (!is_thoroughfare(step(twin(tile), in))) continue;
        for (const Direction out : all_directions) {
            if (out != in && is_thoroughfare(step(tile, out))) return true;
        }
    }
    return false;
}

void SnakeTerrain::close_dead_end(Point tip) {
    std::vector<Point> doubtful{tip};
    while (!doubtful.empty()) {
        const Point tile = doubtful.back();
        doubtful.pop_back();
        if (!is_thoroughfare(tile) || leads_through(tile)) continue;
        for (const Point end : {tile, twin(tile)}) {
            traits_[index_of(end)] &= static_cast<std::uint8_t>(~thoroughfare);
            for (const Direction side : all_directions) doubtful.push_back(step(end, side));
        }
    }
}

}  // namespace warren
