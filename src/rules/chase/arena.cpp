#include "chase/arena.hpp"

namespace warren {

Arena::Arena(const Map& map, Point rabbit, Progress& progress)
    : map_(map),
      field_(map.grid, map.goals, progress),
      pursuit_(map.grid, field_, rabbit, progress) {}

bool Arena::reaches_rabbit(Point cat) const {
    const std::scoped_lock lock(mutex_);
    return pursuit_.covers(cat);
}

std::optional<Direction> Arena::cat_step(RankedTile cat, RankedTile rabbit) const {
    const std::scoped_lock lock(mutex_);
    if (cat.tile == rabbit.tile || !pursuit_.covers(cat.tile)) return std::nullopt;
    return pursuit_.first_step(cat, rabbit);
}

std::size_t Arena::tiles_searched() const {
    const std::scoped_lock lock(mutex_);
    return pursuit_.tiles_searched();
}

}  // namespace warren
