#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "warren/maze/generate.hpp"
#include "warren/maze/search.hpp"

namespace warren {

/// A maze being made or searched, a tile a step, that can be played forward and back.
class Timelapse {
public:
    explicit Timelapse(Making making);
    Timelapse(Grid grid, Point start, Exploration exploration);

    int length() const { return static_cast<int>(steps_.size()); }
    int position() const { return position_; }
    bool at_end() const { return position_ == length(); }

    /// Stops at either end.
    void wind_to(int position);

    const Grid& grid() const { return grid_; }

    /// The tile of the last step taken.
    std::optional<Point> head() const;

    /// How many steps ago the tile had its turn; none if it has not had it.
    std::optional<int> age_of(Point tile) const;

    /// Whether a search has seen the tile, but not yet visited it.
    bool is_waiting(Point tile) const;

    /// Whether a depth-first search has retreated from the tile.
    bool is_given_up(Point tile) const { return !builds_ && left_[grid_.index_of(tile)]; }

    /// How many of the steps taken gave a tile up.
    int retreats() const { return retreats_; }

    /// From start to goal; empty unless a search finds one.
    const std::vector<Point>& route() const { return route_; }

private:
    void turn(Point tile, int by);

    Grid grid_;
    bool builds_;
    std::vector<Point> steps_;
    std::vector<Point> route_;
    int position_ = 0;
    int retreats_ = 0;
    std::vector<int> turns_;               ///< For each tile, its step counted from 1, or 0.
    std::vector<std::uint8_t> sightings_;  ///< For each tile, how many neighbours were visited.
    std::vector<bool> left_;
};

}  // namespace warren
