#pragma once

#include <optional>
#include <span>

#include "masks.hpp"

namespace warren::vision {

/// The piece of ink that is most like a maze's walls, and the maze's usual widths in pixels.
struct Gauge {
    const Blob* core;
    double corridor;
    double wall;
    double evenness;  ///< The share of the walls and corridors that are near those widths.
};

/// Nothing if there is no floor between pieces of ink.
std::optional<Gauge> gauge_of(const Mask& ink, std::span<const Blob> pieces);

}  // namespace warren::vision
