#include "route.hpp"

#include <limits>

namespace warren::vision {
namespace {

// These are in corridors' widths.

/// An end may be given this far outside a gap, as on an arrow.
constexpr double farthest_end = 5;

/// An end given deeper in a wall than this could mean either side of it.
constexpr double deepest_end = 0.25;

/// A place narrower than this is worth a search for a wider way.
constexpr double narrow = 0.5;

/// What a step costs along the middle of a corridor, and off it. A route thus keeps to the middle
/// however wide the corridor is, but does not follow every bay of a large room.
constexpr int middle_step = 1;
constexpr int dearest_step = 4;

/// Along a middle, clearance falls away to both sides.
bool is_middle(const Distances& clearance, Point p) {
    int fall = 4 * clearance[p];
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        fall -= clearance.at(p + step) + clearance.at(p - step);
    }
    return fall >= 3;
}

/// Dijkstra's search, with a bucket for each cost. Gives every pixel from the goal to the start.
std::vector<Point> cheapest_path(const Mask& floor, const Distances& clearance, Point start,
                                 Point goal) {
    Plane<int> costs(floor.size, std::numeric_limits<int>::max());
    Plane<std::uint8_t> came_by(floor.size);
    std::vector<std::vector<Point>> buckets(dearest_step * diagonal_step + 1);
    buckets[0].push_back(start);
    costs[start] = 0;
    for (int cost = 0, last = 0; cost <= last && cost < costs[goal]; ++cost) {
        std::vector<Point>& bucket = buckets[cost % buckets.size()];
        for (const Point p : bucket) {
            if (costs[p] != cost) continue;
            const int weight = is_middle(clearance, p) ? middle_step : dearest_step;
            for (int way = 0; way < 8; ++way) {
                const Point q = p + ring[way];
                const int total = cost + weight * (way % 2 == 0 ? straight_step : diagonal_step);
                if (floor.at(q) == 0 || total >= costs[q]) continue;
                if (floor[{p.x, q.y}] == 0 || floor[{q.x, p.y}] == 0) continue;
                costs[q] = total;
                came_by[q] = way;
                buckets[total % buckets.size()].push_back(q);
                last = std::max(last, total);
            }
        }
        bucket.clear();
    }
    if (costs[goal] == std::numeric_limits<int>::max()) return {};
    std::vector<Point> path{goal};
    while (path.back() != start) path.push_back(path.back() - ring[came_by[path.back()]]);
    return path;
}

/// Leaves out the points that a straight line can skip without coming much nearer a wall.
std::vector<Point> straightened(std::span<const Point> path, const Mask& floor,
                                const Distances& clearance, double corridor) {
    const auto longest = static_cast<std::size_t>(8 * corridor) + 8;
    std::vector<Point> line{path[0]};
    for (std::size_t from = 0; from + 1 < path.size();) {
        std::size_t to = from + 1;
        int least = std::min<int>(clearance[path[from]], clearance_for(corridor));
        const auto is_clear = [&](Point p) {
            return floor[p] != 0 && clearance[p] * 5 >= least * 4;
        };
        for (; to + 1 < path.size() && to - from < longest; ++to) {
            least = std::min<int>(least, clearance[path[to + 1]]);
            const Point middle = path[(from + to + 1) / 2];
            if (distance_to_line(middle, path[from], path[to + 1]) > 1 + corridor / 20) break;
            if (!all_along(path[from], path[to + 1], is_clear)) break;
        }
        line.push_back(path[from = to]);
    }
    return line;
}

}  // namespace

std::optional<Point> step_onto(const Mask& floor, const Mask& inside, const Distances& clearance,
                               Point p, double corridor) {
    if (!floor.size.contains(p)) return std::nullopt;
    Mask seen(floor.size);
    double reach = farthest_end * corridor;
    std::vector<Point> queue{p};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Point here = queue[i];
        if (floor[here] != 0) return here;
        // Floor that is much farther off than the maze itself belongs to another way in.
        if (inside[here] != 0) reach = std::min(reach, distance(here, p) + corridor + 1);
        for (const Direction way : all_directions) {
            const Point next = neighbour(here, way);
            if (!floor.size.contains(next) || seen[next] != 0) continue;
            const bool is_wall = clearance[next] == 0;
            if (is_wall && clearance[here] != 0) continue;
            if (distance(next, p) > (is_wall ? deepest_end * corridor : reach)) continue;
            seen[next] = 1;
            queue.push_back(next);
        }
    }
    return std::nullopt;
}

std::vector<Point> find_way(Mask& floor, const Distances& clearance, Point start, Point goal,
                            double corridor) {
    const auto is_at_end = [&](Point p) {
        return std::min(distance(p, start), distance(p, goal)) < corridor;
    };
    std::vector<Point> path = cheapest_path(floor, clearance, goal, start);
    if (path.empty()) return {};
    for (;;) {
        int narrowest = clearance_for(corridor);
        for (const Point p : path) {
            if (!is_at_end(p)) narrowest = std::min<int>(narrowest, clearance[p]);
        }
        if (narrowest >= clearance_for(narrow * corridor)) break;
        Mask wider = floor;
        for_each_in(Box::of(floor.size), [&](Point p) {
            if (wider[p] != 0 && clearance[p] * 2 < narrowest * 3 && !is_at_end(p)) wider[p] = 0;
        });
        std::vector<Point> other = cheapest_path(wider, clearance, goal, start);
        if (other.empty()) break;
        path = std::move(other);
        floor = std::move(wider);
    }
    return straightened(path, floor, clearance, corridor);
}

}  // namespace warren::vision
