#include "snake/opening.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "snake/terrain.hpp"
#include "warren/rules/snake/snake_game.hpp"

namespace warren {
namespace {

/// Whether each mouth has a floor tile of its own, so that a snake has one place to come out.
bool tunnels_are_sound(const Map& map, Mode mode) {
    std::vector<Point> mouths;
    for (const Tunnel& tunnel : map.tunnels)
        mouths.insert(mouths.end(), {tunnel.first, tunnel.second});
    return std::all_of(mouths.begin(), mouths.end(), [&](Point mouth) {
        const bool on_exit =
            mode == campaign_mode && std::count(map.goals.begin(), map.goals.end(), mouth) > 0;
        return map.grid.is_floor(mouth) && !on_exit &&
               std::count(mouths.begin(), mouths.end(), mouth) == 1;
    });
}

class StartFinder {
public:
    StartFinder(const Map& map, const SnakeTerrain& terrain, int columns)
        : map_(map), terrain_(terrain), columns_(columns) {}

    /// The map's own start if it will do. Otherwise the nearest that can be walked to, so that the
    /// snake stays in its part of the map. It prefers one that does not face into a dead end.
    std::optional<Segment> nearest() const {
        const Segment drawn{map_.start, map_.heading.value_or(Direction::right)};
        if (map_.heading && is_clear(drawn)) return drawn;
        if (const auto start = nearest_on_foot(DeadEnds::shunned)) return start;
        if (const auto start = nearest_on_foot(DeadEnds::allowed)) return start;
        return nearest_anywhere();
    }

private:
    enum class DeadEnds { shunned, allowed };

    bool leads_on(Segment head) const {
        for (int ahead = 0; ahead < clear_tiles_ahead; ++ahead) {
            head.tile = neighbour(head.tile, head.entered);
            if (terrain_.is_thoroughfare(head.tile)) return true;
        }
        return false;
    }

    bool is_clear(Segment head) const {
        Point tile = neighbour(head.tile, opposite(head.entered));
        for (int ahead = -1; ahead <= clear_tiles_ahead; ++ahead) {
            if (tile.x >= columns_ || !terrain_.is_open(tile) || terrain_.is_mouth(tile) ||
                !terrain_.gives_grip(tile)) {
                return false;
            }
            tile = neighbour(tile, head.entered);
        }
        return true;
    }

    std::optional<Segment> start_at(Point tile, DeadEnds dead_ends) const {
        for (const Direction heading : {map_.heading.value_or(Direction::right), Direction::right,
                                        Direction::down, Direction::left, Direction::up}) {
            const Segment head{tile, heading};
            if (is_clear(head) && (dead_ends == DeadEnds::allowed || leads_on(head))) return head;
        }
        return std::nullopt;
    }

    std::optional<Segment> nearest_on_foot(DeadEnds dead_ends) const {
        std::vector<bool> seen(terrain_.size().area());
        std::queue<Point> frontier;
        for (frontier.push(map_.start); !frontier.empty(); frontier.pop()) {
            if (const auto start = start_at(frontier.front(), dead_ends)) return start;
            for (const Direction way : all_directions) {
                const Point next = terrain_.step(frontier.front(), way);
                if (!terrain_.is_open(next) || seen[terrain_.index_of(next)]) continue;
                seen[terrain_.index_of(next)] = true;
                frontier.push(next);
            }
        }
        return std::nullopt;
    }

    std::optional<Segment> nearest_anywhere() const {
        std::optional<Segment> best;
        for (Point tile; tile.y < terrain_.size().height; ++tile.y) {
            for (tile.x = 0; tile.x < columns_; ++tile.x) {
                if (best && manhattan_distance(tile, map_.start) >=
                                manhattan_distance(best->tile, map_.start)) {
                    continue;
                }
                if (const auto start = start_at(tile, DeadEnds::allowed)) best = start;
            }
        }
        return best;
    }

    const Map& map_;
    const SnakeTerrain& terrain_;
    int columns_;  ///< The snake and its way ahead keep to this many, from the left.
};

Segment mirror_image(Segment head, int width) {
    const bool sideways = is_turn(Direction::up, head.entered);
    return {{width - 1 - head.tile.x, head.tile.y},
            sideways ? opposite(head.entered) : head.entered};
}

}  // namespace

std::shared_ptr<const Map> open_field(Size size, Mode mode) {
    Map map{.grid = walled_room(size), .start = {5, size.height / 2}, .mode = mode};
    map.heading = Direction::right;
    return std::make_shared<const Map>(std::move(map));
}

Status check_snake_size(Size size) {
    if (size.area() <= max_snake_tiles) return {};
    return fail("snake.too_big"_text, size.width, size.height, max_snake_tiles);
}

Result<SnakeOpening> open_snake_game(std::shared_ptr<const Map> map, const Setup& setup) {
    if (const Status fits = check_snake_size(map->grid.size()); !fits) return fits.failure();
    if (!tunnels_are_sound(*map, setup.mode)) return fail("snake.bad_tunnel"_text);

    const auto terrain = std::make_shared<const SnakeTerrain>(*map, setup.mode);
    const bool duel = setup.mode == duel_mode;
    const int width = map->grid.width();
    const auto head = StartFinder(*map, *terrain, duel ? width / 2 : width).nearest();
    if (!head) {
        const int tiles = snake_start_length + clear_tiles_ahead;
        if (duel) return fail("duel.no_start"_text, tiles);
        return fail(map->hug_walls ? "snake.no_start_by_wall"_text : "snake.no_start"_text, tiles);
    }

    if (head->tile != map->start || head->entered != map->heading) {
        Map moved = *map;
        moved.start = head->tile;
        moved.heading = head->entered;
        map = std::make_shared<const Map>(std::move(moved));
    }
    std::vector<Segment> starts{*head};
    if (duel) starts.push_back(mirror_image(*head, width));
    return SnakeOpening{std::move(map), SnakeArena(terrain, std::move(starts), setup.seed)};
}

}  // namespace warren
