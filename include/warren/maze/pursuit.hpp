#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "warren/maze/open_list.hpp"
#include "warren/maze/search.hpp"

namespace warren {

/// A tile and its distance to the goal. The distance is 0 wherever no goal can be reached.
struct RankedTile {
    Point tile;
    int to_goal = 0;

    static RankedTile at(Point tile, const GoalField& field) {
        const auto arrival = field.arrival_from(tile);
        return {tile, arrival ? arrival->steps : 0};
    }

    /// The step must lead onto floor.
    void move(Direction step, const GoalField& field) {
        const Point next = neighbour(tile, step);
        to_goal += field.distance_change(tile, next);
        tile = next;
    }

    RankedTile after(Direction step, const GoalField& field) const {
        RankedTile next = *this;
        next.move(step, field);
        return next;
    }
};

/// Finds a hunter's next step toward its prey. It reuses its memory from one call to the next.
class Pursuit {
public:
    /// Covers the floor that is joined to `origin`. The field must outlive it.
    Pursuit(const Grid& grid, const GoalField& field, Point origin,
            Progress& progress = Progress::unwatched());

    bool covers(Point tile) const { return size_.contains(tile) && marks_[index_of(tile)] != 0; }

    bool has_loops() const { return has_loops_; }

    /// The first of up, left, down, right that lies on a shortest route between two different
    /// covered tiles.
    Direction first_step(RankedTile hunter, RankedTile prey);

    /// The total over all calls of first_step() so far.
    std::size_t tiles_searched() const { return tiles_searched_; }

private:
    std::size_t index_of(Point p) const { return size_.index_of(p); }

    Direction follow_scent(Point hunter, Point prey);
    Direction search(RankedTile hunter, RankedTile prey);
    void begin_search();
    bool is_open(Point tile) const { return covers(tile) && marks_[index_of(tile)] != stamp_; }
    void close(Point tile);

    const GoalField& field_;
    Size size_;
    bool has_loops_ = false;
    std::size_t tiles_searched_ = 0;

    /// A mark for each tile, 0 if it is not covered. In a maze without loops it is the way to
    /// `root_`. With loops it says which search last took the tile, so none has to clear it.
    std::vector<std::uint8_t> marks_;
    Point root_;
    std::uint8_t stamp_;
    int top_stamped_row_;
    int bottom_stamped_row_;
    std::array<OpenList<RankedTile>, all_directions.size()> open_;  ///< One for each first step.
};

}  // namespace warren
