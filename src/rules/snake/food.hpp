#pragma once

#include <vector>

#include "warren/rules/snake/arena.hpp"

namespace warren {

/// The free tiles where the next food may go, row by row: those that a snake can reach now. If
/// bodies block the way to all of them, the bodies are ignored. A tile where eating is fatal is
/// listed only if there is no other, and never in the campaign.
std::vector<Point> places_for_food(const SnakeArena& arena);

}  // namespace warren
