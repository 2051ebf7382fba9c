#pragma once

#include <optional>
#include <vector>

#include "drawing/spot.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

/// The way of a pointer over a board while its button is down, in tiles.
class Drag {
public:
    explicit Drag(Spot start) : last_(start) {}

    /// Whether it has gone further than a hand shakes in a click.
    bool has_moved() const { return has_moved_; }
    Spot last() const { return last_; }

    /// Spots close together along the way there, since a quick hand skips whole tiles.
    std::vector<Spot> move_to(Spot spot);

private:
    Spot last_;
    bool has_moved_ = false;
};

/// A rabbit follows a pointer only from this many tiles away, so it is led and never sent.
inline constexpr double longest_lead = 3;

/// The step to the open tile nearest to the pointer, if that is clearly nearer than `tile`. It
/// looks no further ahead, so it finds no way round a hedge.
std::optional<Direction> step_toward(const Grid& grid, Point tile, Spot pointer);

/// The same, for a pointer that is within the longest lead.
std::optional<Direction> step_after(const Grid& grid, Point tile, Spot pointer);

}  // namespace warren
