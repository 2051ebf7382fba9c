#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "warren/maze/geometry.hpp"

namespace warren {

enum class SymbolUse : std::uint8_t { wall, floor, start, goal };

/// By each symbol's name. One that is not listed is floor.
using SymbolUses = std::map<std::string, SymbolUse>;

/// A grid as a text writes it, for the user to say what its symbols are.
struct SymbolLegend {
    struct Entry {
        std::string name;
        int count = 0;
        Point first;  ///< In reading order.
    };

    const Entry& at(Point tile) const { return entries[tiles[size.index_of(tile)]]; }

    Size size;
    std::vector<Entry> entries;       ///< In order of appearance.
    std::vector<std::uint8_t> tiles;  ///< For each, its place among the entries.
    SymbolUses uses;                  ///< As it was read, or else Warren's best guess.
};

/// Every reading of a grid makes a legend, which would slow down that of a larger one.
inline constexpr Size largest_legend{2049, 2049};

}  // namespace warren
