#pragma once

#include <vector>

#include "warren/rules/snake/arena.hpp"

namespace warren {

/// The free tiles among which the next food is drawn, row by row. They are those that a snake can
/// reach now or, if bodies cut off them all, once the bodies have moved on. Of these, a tile where
/// eating is fatal counts only if there is no other, and never in the campaign.
std::vector<Point> places_for_food(const SnakeArena& arena);

}  // namespace warren
