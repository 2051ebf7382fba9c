#include "watch/timelapse.hpp"

#include <algorithm>

namespace warren {

Timelapse::Timelapse(Making making)
    : grid_(std::move(making.before)), builds_(true), turns_(grid_.size().area()) {
    steps_.reserve(making.changes.size());
    for (const Making::Change& change : making.changes) steps_.push_back(change.tile);
}

Timelapse::Timelapse(Grid grid, Point start, Exploration exploration)
    : grid_(std::move(grid)),
      builds_(false),
      steps_(std::move(exploration.walk.empty() ? exploration.visited : exploration.walk)),
      turns_(grid_.size().area()),
      sightings_(grid_.size().area()),
      left_(grid_.size().area()) {
    if (exploration.route) route_ = tiles_of_route(start, *exploration.route);
}

void Timelapse::wind_to(int position) {
    position = std::clamp(position, 0, length());
    while (position_ < position) turn(steps_[position_++], 1);
    while (position_ > position) turn(steps_[--position_], -1);
}

void Timelapse::turn(Point tile, int by) {
    int& step = turns_[grid_.index_of(tile)];
    // A search comes to a tile a second time only to give it up.
    if (!builds_ && (by > 0 ? step > 0 : is_given_up(tile))) {
        left_[grid_.index_of(tile)] = by > 0;
        retreats_ += by;
        return;
    }
    step = by > 0 ? position_ : 0;
    // Every recorded change is a real one, so making it and taking it back are the same flip.
    if (builds_) return grid_.set(tile, grid_.is_wall(tile) ? Tile::floor : Tile::wall);
    for (const Direction direction : all_directions) {
        const Point next = neighbour(tile, direction);
        if (!grid_.is_floor(next)) continue;
        std::uint8_t& seen = sightings_[grid_.index_of(next)];
        seen = static_cast<std::uint8_t>(seen + by);
    }
}

std::optional<Point> Timelapse::head() const {
    return position_ > 0 ? std::optional(steps_[position_ - 1]) : std::nullopt;
}

std::optional<int> Timelapse::age_of(Point tile) const {
    const int step = turns_[grid_.index_of(tile)];
    return step > 0 ? std::optional(position_ - step) : std::nullopt;
}

bool Timelapse::is_waiting(Point tile) const {
    return !builds_ && sightings_[grid_.index_of(tile)] > 0 && !age_of(tile);
}

}  // namespace warren
