#pragma once

#include <optional>
#include <vector>

#include "warren/maze/search.hpp"
#include "warren/rules/modes.hpp"

namespace warren {

/// Walk from the start to a goal, within the step limit if there is one.
class MazeGame final : public Game {
public:
    static GameResult start(const Setup& setup, Progress& progress);

    Point rabbit() const;
    int steps() const;
    std::optional<int> limit() const;

    /// From the start; none if there is no route.
    std::optional<int> shortest() const;

    /// From where the rabbit stands, without a search.
    std::optional<int> steps_to_goal() const;

    /// Every tile that the rabbit has stood on, in order; the last is rabbit().
    const std::vector<Point>& path() const;

    const GoalField& field() const;

    /// Along the corridor, round its bends, to the next fork, dead end or goal.
    Route run_toward(Direction direction) const;

    /// To a tile in plain sight, or to one already walked by the shortest walked way. Empty for
    /// any other tile.
    Route walk_to(Point tile) const;
};

}  // namespace warren
