#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "drawing/spot.hpp"
#include "warren/app/events.hpp"

namespace warren {

/// Where an animal is drawn: it glides after the tile that the rules have already put it on.
class Walker {
public:
    struct Pose {
        Spot spot;
        Direction facing = Direction::down;
        double lift = 0;  ///< From 0 on the ground to 1 at the top of a hop.
    };

    explicit Walker(Point tile) : way_{Spot::of(tile)} {}

    /// Goes on over these tiles, after any that it has yet to reach, and arrives in `duration`.
    void walk(std::span<const Point> tiles, Millis now, Millis duration);

    /// Glides to a neighbouring tile, and jumps to any other.
    void go_to(Point tile, Millis now, Millis duration);

    void bump(Direction direction, Millis now);

    Pose pose(Millis now) const;
    bool moving(Millis now) const;
    Millis time_left(Millis now) const { return std::max<Millis>(since_ + duration_ - now, 0); }
    /// How many tiles it has yet to set out from.
    std::size_t tiles_behind(Millis now) const;

private:
    double travelled(Millis now) const;

    std::vector<Spot> way_;
    Millis since_ = 0;
    Millis duration_ = 0;
    Direction facing_ = Direction::down;  ///< Once it has arrived.
    Millis bump_end_ = 0;
};

}  // namespace warren
