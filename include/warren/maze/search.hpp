#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/maze/grid.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {

using Route = std::vector<Direction>;

/// The tiles that a route passes, with both ends.
std::vector<Point> tiles_of_route(Point start, const Route& route);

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

    /// How a step between two neighbouring tiles changes the distance to the goal: -1, 0 or 1.
    int distance_change(Point from, Point to) const;

    struct Arrival {
        Point goal;
        int steps = 0;
    };

    /// Where route_from() ends, and its length.
    std::optional<Arrival> arrival_from(Point from) const;

private:
    using Index = std::uint32_t;
    enum class Mark : std::uint8_t {};

    friend std::optional<Route> shortest_route(const Grid& grid, Point start,
                                               std::span<const Point> goals, Progress& progress);

    /// Stops searching once it has reached `until`. With a pitch of 2 the grid must be made of
    /// cells, and each of those stands for a tile, in all the points given and the steps returned.
    GoalField(const Grid& grid, int pitch, std::span<const Point> goals, std::optional<Point> until,
              Progress& progress);

    /// Tiles lie in upright strips, so that those near each other share cache lines and pages.
    static constexpr Index strip_width = 16;
    Index index_of(Point p) const {
        const auto x = static_cast<Index>(p.x);
        return x / strip_width * strip_size_ + p.y * strip_width + x % strip_width;
    }
    unsigned mark_at(Point p) const { return static_cast<unsigned>(marks_[index_of(p)]); }

    /// What a step from a tile with that mark adds to its index.
    Index offset_of(Direction direction, unsigned mark) const;

    template <int pitch>
    void note_exits(const Grid& grid, Progress& progress);
    void spread(std::vector<Index> ring, std::optional<Point> until, Progress& progress);

    Size size_;
    Index strip_size_;
    std::vector<Mark> marks_;  ///< A byte a tile.
};

enum class Search { breadth_first, a_star, depth_first };

inline constexpr std::array<std::string_view, 3> search_names{"bfs", "a-star", "dfs"};

/// A record of a search, for watching.
struct Exploration {
    std::vector<Point> visited;  ///< In the order that the search took them.
    std::optional<Route> route;  ///< A shortest one, unless the search is depth-first.

    /// Of a depth-first search: each tile as it is entered, and again as it is given up.
    std::vector<Point> walk;
};

Exploration explore(Search search, const Grid& grid, Point start, std::span<const Point> goals,
                    Progress& progress = Progress::unwatched());

}  // namespace warren
