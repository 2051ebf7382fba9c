#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "warren/app/events.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren {

/// Where a rabbit is drawn on the path that the rules have already taken it along.
class Stroll {
public:
    struct Pose {
        Place place;
        Direction facing = Direction::down;
        double lift = 0;         ///< From 0 on the ground to 1 at the top of a hop.
        CellId under = no_cell;  ///< The bridge that it is passing under.
    };

    explicit Stroll(std::size_t steps) : from_(static_cast<double>(steps)), steps_(steps) {}

    /// Glides on to the end of a path of that many steps. It jumps back, and over a long way.
    void follow(std::size_t steps, Millis now, Millis step_ms);
    void bump(Direction direction, Millis now);

    /// Those of the path that it last followed.
    std::size_t steps() const { return steps_; }
    /// In steps from the start.
    double along(Millis now) const;
    Pose pose(const ShapedGame& game, Millis now) const;
    bool moving(Millis now) const { return now < std::max(until_, bump_end_); }
    Millis time_left(Millis now) const { return std::max<Millis>(until_ - now, 0); }

private:
    double from_;
    std::size_t steps_;
    Millis since_ = 0;
    Millis until_ = 0;
    std::optional<Direction> bumped_;
    Millis bump_end_ = 0;
};

/// For each cell that the rabbit has left, where it last went from there.
class CellTrail {
public:
    /// The path has only grown, or only shrunk, since the last call.
    void follow(std::span<const CellId> path);

    /// no_cell for a cell that it has not left.
    CellId onward_from(CellId cell) const;
    /// Changes whenever the trail does.
    std::size_t revision() const { return revision_; }

private:
    std::unordered_map<CellId, CellId> onward_;
    std::vector<std::pair<CellId, CellId>>
        covered_;  ///< For each step, so that undo is one look-up.
    std::size_t revision_ = 0;
};

}  // namespace warren
