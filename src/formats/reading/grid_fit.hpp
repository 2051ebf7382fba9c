#pragma once

#include <optional>

#include "reading/shapes.hpp"
#include "warren/formats/picture.hpp"

namespace warren {

/// The square tiles that explain a picture's walls, if any do.
struct GridFit {
    std::optional<Grid> grid;
    TileLayout layout;
    bool is_thick = false;  ///< A tile is larger than a pixel.

    bool has_lattice() const { return grid && is_lattice(*grid); }
};

/// How many of a picture's pixels are between light and dark.
enum class Softness { sharp, fringed, blurred };

/// Takes a tile for each pixel, and looks past a margin and a caption.
GridFit fit_grid(Grid pixels, Softness softness, Progress& progress);

/// The smallest that holds every wall. Empty if there is none.
vision::Box box_of_walls(const Grid& pixels);

Grid cropped(const Grid& pixels, vision::Box box);

}  // namespace warren
