#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "warren/maze/geometry.hpp"

namespace warren {

/// A place that is laid out, with some choices left to a search. docs/puzzle-search.md has the
/// form.
struct Sketch {
    /// Tiles that all take the same one of the symbols, which keeps beds and ponds symmetrical.
    struct Patch {
        std::string symbols;
        std::vector<Point> tiles;
    };

    /// One piece, which stands on one of the tiles. It is left out if its symbol is floor.
    using LoosePiece = Patch;

    std::string name;
    std::vector<std::string> rows;  ///< With a hedge all round.
    std::vector<Patch> patches;
    std::vector<LoosePiece> pieces;
    std::map<std::string, int, std::less<>> numbers;  ///< Every other setting.

    int number(std::string_view setting, int otherwise) const;
};

/// The text is the project's own, and must be well formed.
std::vector<Sketch> read_sketches(std::string_view text);

}  // namespace warren
