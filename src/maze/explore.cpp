#include <algorithm>
#include <limits>

#include "warren/maze/open_list.hpp"
#include "warren/maze/search.hpp"

namespace warren {
namespace {

/// A lower bound on the steps to a goal: the distance to a rectangle that holds them all.
struct GoalBox {
    Point low;
    Point high;

    int distance_from(Point p) const {
        return manhattan_distance(p,
                                  {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y)});
    }
};

/// Breadth-first search is A* that knows only that the goal is somewhere in the maze.
GoalBox box_known_to(Search search, Size size, std::span<const Point> goals) {
    if (search == Search::breadth_first || goals.empty()) return {{}, {size.width, size.height}};
    GoalBox box{goals.front(), goals.front()};
    for (const Point goal : goals) {
        box.low = {std::min(box.low.x, goal.x), std::min(box.low.y, goal.y)};
        box.high = {std::max(box.high.x, goal.x), std::max(box.high.y, goal.y)};
    }
    return box;
}

Route trace_back(const Grid& grid, const std::vector<Direction>& entered, Point start, Point end) {
    Route route;
    for (Point tile = end; tile != start; tile = neighbour(tile, opposite(route.back()))) {
        route.push_back(entered[grid.index_of(tile)]);
    }
    std::reverse(route.begin(), route.end());
    return route;
}

/// Tries up, left, down and right in turn, as a recursive search would.
Exploration explore_depth_first(Grid unvisited, Point start, std::span<const Point> sorted_goals,
                                Progress& progress) {
    Ticker ticker(progress, unvisited.size().area());
    Exploration exploration;
    const auto enter = [&](Point tile) {
        ticker.tick();
        unvisited.set(tile, Tile::wall);
        exploration.visited.push_back(tile);
        exploration.walk.push_back(tile);
    };
    Route route;
    enter(start);
    for (Point tile = start; !std::ranges::binary_search(sorted_goals, tile);) {
        const auto way = std::ranges::find_if(all_directions, [&](Direction direction) {
            return unvisited.is_floor(neighbour(tile, direction));
        });
        if (way != all_directions.end()) {
            route.push_back(*way);
            tile = neighbour(tile, *way);
            enter(tile);
            continue;
        }
        exploration.walk.push_back(tile);
        if (route.empty()) return exploration;
        tile = neighbour(tile, opposite(route.back()));
        route.pop_back();
    }
    exploration.route = std::move(route);
    return exploration;
}

}  // namespace

Exploration explore(Search search, const Grid& grid, Point start, std::span<const Point> goals,
                    Progress& progress) {
    struct Step {
        Point tile;
        Direction direction;
    };
    const GoalBox box = box_known_to(search, grid.size(), goals);
    std::vector<Point> sorted_goals(goals.begin(), goals.end());
    std::sort(sorted_goals.begin(), sorted_goals.end());
    if (search == Search::depth_first)
        return explore_depth_first(grid, start, sorted_goals, progress);
    Grid unvisited = grid;
    std::vector<Direction> entered(grid.size().area());
    Ticker ticker(progress, grid.size().area());
    OpenList<Step> open;
    open.restart({start, Direction::up}, box.distance_from(start));

    Exploration exploration;
    for (Step step{}; open.pop(step, std::numeric_limits<int>::max());) {
        if (unvisited.is_wall(step.tile)) continue;
        ticker.tick();
        unvisited.set(step.tile, Tile::wall);
        entered[grid.index_of(step.tile)] = step.direction;
        exploration.visited.push_back(step.tile);
        if (std::binary_search(sorted_goals.begin(), sorted_goals.end(), step.tile)) {
            exploration.route = trace_back(grid, entered, start, step.tile);
            break;
        }
        const int steps = open.estimate() - box.distance_from(step.tile) + 1;
        for (const Direction direction : all_directions) {
            const Point next = neighbour(step.tile, direction);
            if (unvisited.is_floor(next))
                open.push({next, direction}, steps + box.distance_from(next));
        }
    }
    return exploration;
}

}  // namespace warren
