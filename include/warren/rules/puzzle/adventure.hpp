#pragma once

#include <array>

#include "warren/base/text.hpp"

namespace warren {

inline constexpr int levels_per_garden = 10;

inline constexpr std::array garden_names{
    "adventure.garden.kitchen"_text, "adventure.garden.walled"_text, "adventure.garden.frozen"_text,
    "adventure.garden.brook"_text,   "adventure.garden.wood"_text,   "adventure.garden.wild"_text};

}  // namespace warren
