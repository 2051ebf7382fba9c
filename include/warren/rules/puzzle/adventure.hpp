#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "warren/base/text.hpp"

namespace warren {

inline constexpr int levels_per_garden = 10;

inline constexpr std::array garden_names{
    "adventure.garden.kitchen"_text, "adventure.garden.walled"_text, "adventure.garden.frozen"_text,
    "adventure.garden.brook"_text,   "adventure.garden.wood"_text,   "adventure.garden.wild"_text};

struct AdventureLevel {
    std::string_view name;  ///< Lasting: stars and records are kept under it.
    int par = 0;
    TextId title;
    std::optional<TextId> lesson;  ///< The one sentence of a level that teaches.

    /// The level's .maze file, for resource_text().
    std::string resource() const { return "maps/puzzles/" + std::string(name) + ".maze"; }
};

/// In the order of play, garden after garden.
std::span<const AdventureLevel> adventure_levels();

}  // namespace warren
