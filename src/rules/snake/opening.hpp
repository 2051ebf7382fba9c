#pragma once

#include <memory>

#include "warren/rules/snake/arena.hpp"

namespace warren {

inline constexpr int clear_tiles_ahead = 5;

/// How a snake game stands before its first beat.
struct SnakeOpening {
    std::shared_ptr<const Map> map;  ///< With the start and heading that the snake really has.
    SnakeArena arena;
};

/// A walled rectangle, with the start on its left.
std::shared_ptr<const Map> open_field(Size size, Mode mode);

Status check_snake_size(Size size);

/// Sets the snake at the map's start, or at the nearest place that is safe to start from. In a
/// duel that is in the left half, and the second snake is its mirror image.
Result<SnakeOpening> open_snake_game(std::shared_ptr<const Map> map, const Setup& setup);

}  // namespace warren
