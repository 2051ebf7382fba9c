#include "snake/terrain.hpp"
#include "warren/rules/snake/snake_game.hpp"

#include <queue>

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

enum class Bodies { block, move_on };

/// Marks where `snake` can go. Where walls must be hugged, it crosses only gaps that it can span.
void mark_reach(const SnakeArena& arena, const Snake& snake, Bodies bodies,
                std::vector<bool>& reached) {
    const SnakeTerrain& terrain = arena.terrain();
    std::vector<int> least_loose(terrain.size().area(), snake.length());
    std::queue<Point> frontier;
    const auto enter = [&](Point tile, int loose_before) {
        if (!terrain.is_open(tile)) return;
        const std::size_t index = terrain.index_of(tile);
        const int loose = terrain.loose_at(tile, loose_before);
        if (loose >= least_loose[index]) return;
        if (bodies == Bodies::block && arena.is_taken(tile)) return;
        least_loose[index] = loose;
        reached[index] = true;
        frontier.push(tile);
    };

    // It looks backward too, or a snake in a dead end would seem to have filled the board.
    for (const Direction way : all_directions) {
        if (bodies == Bodies::block && way == opposite(snake.heading)) continue;
        enter(terrain.step(snake.head(), way), snake.loose);
    }
    for (; !frontier.empty(); frontier.pop()) {
        const Point tile = frontier.front();
        const int loose = least_loose[terrain.index_of(tile)];
        for (const Direction way : all_directions) enter(terrain.step(tile, way), loose);
    }
}

std::vector<Point> places_in_reach(const SnakeArena& arena, Bodies bodies) {
    const SnakeTerrain& terrain = arena.terrain();
    std::vector<bool> reached(terrain.size().area());
    for (const Snake& snake : arena.snakes()) mark_reach(arena, snake, bodies, reached);

    std::vector<Point> safe;
    std::vector<Point> risky;
    for (Point tile; tile.y < terrain.size().height; ++tile.y) {
        for (tile.x = 0; tile.x < terrain.size().width; ++tile.x) {
            if (!reached[terrain.index_of(tile)]) continue;
            if (terrain.is_mouth(tile) || arena.is_taken(tile)) continue;
            const bool is_safe = terrain.is_thoroughfare(tile) && terrain.gives_grip(tile);
            (is_safe ? safe : risky).push_back(tile);
        }
    }
    if (safe.empty() && !arena.quota()) return risky;
    return safe;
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

std::vector<Point> places_for_food(const SnakeArena& arena) {
    std::vector<Point> places = places_in_reach(arena, Bodies::block);
    if (places.empty()) return places_in_reach(arena, Bodies::move_on);
    return places;
}

}  // namespace warren
