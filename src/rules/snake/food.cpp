#include "snake/food.hpp"

#include <queue>

#include "snake/terrain.hpp"

namespace warren {
namespace {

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

std::vector<Point> places_for_food(const SnakeArena& arena) {
    std::vector<Point> places = places_in_reach(arena, Bodies::block);
    if (places.empty()) return places_in_reach(arena, Bodies::move_on);
    return places;
}

}  // namespace warren
