#include "chase/arena.hpp"

namespace warren {
namespace {

/// On a map of no more tiles any search is quick, and a move need never allocate.
constexpr std::size_t max_tiles_searched_afresh = 128 * 128;

}  // namespace

Arena::Arena(const Map& map, Point rabbit, Progress& progress)
    : map_(map),
      field_(map.grid, map.goals, progress),
      pursuit_(map.grid, field_, rabbit, progress) {
    if (pursuit_.has_loops() && map.grid.size().area() > max_tiles_searched_afresh) {
        kept_.emplace(map.grid);
    }
}

bool Arena::reaches_rabbit(Point cat) const {
    const std::scoped_lock lock(mutex_);
    return pursuit_.covers(cat);
}

std::optional<Direction> Arena::cat_step(RankedTile cat, RankedTile rabbit) const {
    const std::scoped_lock lock(mutex_);
    if (cat.tile == rabbit.tile || !pursuit_.covers(cat.tile)) return std::nullopt;
    if (!kept_) return pursuit_.first_step(cat, rabbit);
    if (const auto known = kept_->first_step(cat.tile, rabbit.tile)) return known;
    const std::size_t before = pursuit_.tiles_searched();
    const Direction step = pursuit_.first_step(cat, rabbit);
    kept_->earn(pursuit_.tiles_searched() - before);
    return step;
}

std::optional<Direction> Arena::searched_cat_step(RankedTile cat, RankedTile rabbit,
                                                  std::size_t& tiles_searched) const {
    const std::scoped_lock lock(mutex_);
    if (cat.tile == rabbit.tile || !pursuit_.covers(cat.tile)) return std::nullopt;
    const std::size_t before = pursuit_.tiles_searched();
    const Direction step = pursuit_.first_step(cat, rabbit);
    tiles_searched += pursuit_.tiles_searched() - before;
    return step;
}

}  // namespace warren
