#include "games/maze/walker.hpp"

#include <algorithm>
#include <numbers>

namespace warren {
namespace {

constexpr Millis bump_ms = 130;

}  // namespace

double Walker::travelled(Millis now) const {
    const auto legs = static_cast<double>(way_.size() - 1);
    if (now >= since_ + duration_) return legs;
    // Only the first leg can be short, when a walk begins between two tiles.
    const double first = (way_[1] - way_[0]).length();
    const double distance = (first + legs - 1) * static_cast<double>(now - since_) / duration_;
    return distance < first ? distance / first : 1 + distance - first;
}

void Walker::walk(std::span<const Point> tiles, Millis now, Millis duration) {
    if (tiles.empty()) return;
    bump_end_ = 0;
    const Spot here = pose(now).spot;
    way_.erase(way_.begin(), way_.begin() + static_cast<int>(travelled(now)));
    way_.front() = here;
    for (const Point tile : tiles) way_.push_back(Spot::of(tile));
    facing_ = direction_of(way_.back() - way_[way_.size() - 2]);
    since_ = now;
    duration_ = duration;
}

void Walker::go_to(Point tile, Millis now, Millis duration) {
    const int distance = manhattan_distance(way_.back().rounded(), tile);
    if (distance == 1) {
        walk({&tile, 1}, now, duration);
    } else if (distance > 1) {
        *this = Walker(tile);
    }
}

void Walker::bump(Direction direction, Millis now) {
    facing_ = direction;
    bump_end_ = now + bump_ms;
}

Walker::Pose Walker::pose(Millis now) const {
    const double along = travelled(now);
    const auto leg = static_cast<std::size_t>(along);
    if (leg + 1 < way_.size()) {
        const Spot step = way_[leg + 1] - way_[leg];
        const Spot spot = way_[leg] + step * (along - static_cast<double>(leg));
        const double lift = std::abs(std::sin((spot.x + spot.y) * std::numbers::pi));
        return {spot, direction_of(step), lift};
    }
    const double bump = static_cast<double>(std::max<Millis>(bump_end_ - now, 0)) / bump_ms;
    return {way_.back() + unit_step(facing_) * (0.16 * std::sin(bump * std::numbers::pi)), facing_};
}

bool Walker::moving(Millis now) const {
    return now < since_ + duration_ || now < bump_end_;
}

std::size_t Walker::tiles_behind(Millis now) const {
    const auto left_behind = static_cast<std::size_t>(travelled(now)) + 1;
    return way_.size() - 1 - std::min(left_behind, way_.size() - 1);
}

}  // namespace warren
