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

/// Picks one of the sides, all equally likely. Twelve divides by one, two, three and four, so a
/// table of twelve entries for each set makes the choice without a branch.
inline Direction pick_side(Sides sides, Random& random) {
    static constexpr auto table = [] {
        std::array<std::array<Direction, 12>, 16> rows{};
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
    return table[sides][random.below(12)];
}

}  // namespace warren
