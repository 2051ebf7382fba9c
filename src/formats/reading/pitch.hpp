#pragma once

#include <optional>

#include "reading/shapes.hpp"
#include "warren/formats/picture.hpp"

namespace warren {

struct FittedTiles {
    Grid grid;
    TileLayout layout;
};

struct Survey {
    std::optional<FittedTiles>
        tiles;             ///< The coarsest, larger than pixels, that explain the picture.
    bool has_fine_detail;  ///< It is small or intricate enough for a pixel to be a tile.
};

/// Measures the walls of a picture, to find the tiles that they were drawn from.
Survey survey_pixels(const Grid& pixels, bool may_be_smoothed, Progress& progress);

}  // namespace warren
