#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "warren/rules/snake/arena.hpp"

namespace warren {

/// Among hedges, the gentle and the clever computer count their steps round them, and the clever
/// and the fierce one look out for corners that they could not leave.
enum class Tactics { for_open_ground, for_hedges };

/// The computer's key for one beat of a duel. It looks at the walls, the snakes and the food, and
/// knows neither the other seat's key nor where food will come next. `whim` decides its ties and
/// slips. Any change in its choices changes every recorded duel against it.
Direction rival_turn(const SnakeArena& arena, std::size_t seat, Opponent strength,
                     std::uint64_t whim, Tactics tactics);

/// Moves that fill the board, if it is a small open rectangle with an even side.
Result<std::vector<Move>> fill_field(const Map& map, const SnakeArena& arena, Progress& progress);

/// Moves that eat the quota and leave by an exit, if a bounded search finds any.
std::optional<std::vector<Move>> find_way_out(const SnakeArena& arena, Progress& progress);

}  // namespace warren
