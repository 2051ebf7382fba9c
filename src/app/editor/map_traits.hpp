#pragma once

#include <array>

#include "warren/rules/map.hpp"

namespace warren {

/// What the maps of a game hold.
struct MapTraits {
    bool rabbit = false;  ///< If not, a snake, with its heading and speed.
    bool cat = false;
    bool goal = false;
    bool tunnels = false;  ///< And the rule that walls must be hugged.
    bool quota = false;
    bool mirrored = false;  ///< The right half follows the left.
};

/// In the order of Mode.
inline constexpr std::array map_traits{
    MapTraits{.rabbit = true, .goal = true},
    MapTraits{.rabbit = true, .cat = true, .goal = true},
    MapTraits{.tunnels = true},
    MapTraits{.mirrored = true},
    MapTraits{.goal = true, .tunnels = true, .quota = true},
};
static_assert(map_traits.size() == mode_names().size());

constexpr const MapTraits& traits_of(Mode mode) {
    return map_traits[static_cast<std::size_t>(mode)];
}

}  // namespace warren
