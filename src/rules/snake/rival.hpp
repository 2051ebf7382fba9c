#pragma once

#include <cstddef>
#include <cstdint>

#include "warren/rules/snake/arena.hpp"

namespace warren {

/// The computer's key for one beat of a duel. It looks at the walls, the snakes and the food, and
/// knows neither the other seat's key nor where food will come next. `whim` decides its ties and
/// slips. Any change in its choices changes every recorded duel against it.
Direction rival_turn(const SnakeArena& arena, std::size_t seat, Opponent strength,
                     std::uint64_t whim);

}  // namespace warren
