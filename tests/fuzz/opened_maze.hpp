#pragma once

#include <algorithm>
#include <cstdlib>

#include "warren/formats/maze_files.hpp"

namespace warren::testing {

/// Aborts unless there is a message, or else a maze with its start and goals on floor.
inline void check_opened(const ReadResult& opened) {
    const Message& message = opened ? opened->summary : opened.error().message;
    if (message.in(Language::english).empty() || message.in(Language::chinese).empty())
        std::abort();
    if (!opened) return;
    const Map& map = opened->map;
    const auto is_wall = [&](Point tile) { return map.grid.is_wall(tile); };
    if (is_wall(map.start) || std::ranges::any_of(map.goals, is_wall)) std::abort();
}

}  // namespace warren::testing
