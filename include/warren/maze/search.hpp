#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

using Route = std::vector<Direction>;

/// A shortest route to the nearest goal, if one can be reached.
std::optional<Route> shortest_route(const Grid& grid, Point start, std::span<const Point> goals,
                                    Progress& progress = Progress::unwatched());

/// One breadth-first search from the goals, after which the way from any tile is a look-up.
class GoalField {
public:
    GoalField(const Grid& grid, std::span<const Point> goals,
              Progress& progress = Progress::unwatched());

    bool reaches_goal(Point from) const;

    /// The first of up, left, down, right that leads nearer; none on a goal or with no route.
    std::optional<Direction> toward_goal(Point from) const;

    /// A shortest route, or its first `most` steps. Empty on a goal or with no route.
    Route route_from(Point from, std::size_t most = std::numeric_limits<std::size_t>::max()) const;

    /// How the distance to the goal changes (-1, 0 or 1) between neighbours that reach it.
    int distance_change(Point from, Point to) const;
};

enum class Search { breadth_first, a_star };

/// A search laid out for watching.
struct Exploration {
    std::vector<Point> visited;  ///< In the order that the search took them.
    std::optional<Route> route;
};

Exploration explore(Search search, const Grid& grid, Point start, std::span<const Point> goals,
                    Progress& progress = Progress::unwatched());

}  // namespace warren
