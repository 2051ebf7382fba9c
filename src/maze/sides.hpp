#pragma once

#include <array>
#include <cstddef>

#include "warren/maze/geometry.hpp"
#include "warren/maze/random.hpp"

namespace warren {

/// A set of directions, a bit for each.
using Sides = unsigned;

constexpr Sides side(Direction direction) {
    return 1U << static_cast<unsigned>(direction);
}

/// For each set, its sides in turn. Twelve divides by one, two, three and four, so a throw of a
/// die with twelve faces picks a side fairly, and without a branch.
inline constexpr std::size_t side_die_faces = 12;
inline constexpr auto sides_by_face = [] {
    std::array<std::array<Direction, side_die_faces>, 16> rows{};
    for (Sides set = 1; set < rows.size(); ++set) {
        std::size_t turn = 0;
        for (Direction& entry : rows[set]) {
            do {
                entry = all_directions[turn++ % all_directions.size()];
            } while ((set & side(entry)) == 0);
        }
    }
    return rows;
}();

inline Direction pick_side(Sides sides, Random& random) {
    return sides_by_face[sides][random.below(side_die_faces)];
}

}  // namespace warren
