#pragma once

#include <functional>
#include <vector>

#include "games/maze/inside_art.hpp"

namespace warren {

/// Hedges are a tile high, and nothing shows past this many tiles of haze.
inline constexpr int haze_range = 28;

/// A picture that stands in the maze and always faces the eye. Lengths are in tiles.
struct Standee {
    Sprite sprite;
    Spot spot;
    double size = 1;  ///< One that is taller than a hedge grows out of one.
    double foot = 0;  ///< How high its lower edge is.
    double opacity = 1;
};

/// A maze as it is seen from one spot on its floor.
struct InsideScene {
    const Grid& grid;
    const Palette& palette;
    Spot eye;
    double bearing = 0;  ///< In quarter turns, clockwise from up.
    /// Each is asked only about tiles that show.
    std::function<PathLook(Point)> path_at;
    std::function<std::optional<Art>(Point)> flowers_at;
    std::vector<Standee> standees;
};

/// Paints the part `area` of a view that fills `view`, both in the target's pixels. A ray for each
/// column finds its hedge, so the cost follows the window and not the maze. A large view is cast
/// at half its size, and doubled.
void cast_rays(PixelView target, Rect view, Rect area, InsideArt& art, const InsideScene& scene);

}  // namespace warren
