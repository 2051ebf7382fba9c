#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "drawing/camera.hpp"
#include "drawing/garden_tiles.hpp"

namespace warren {

/// Asked only about floor tiles.
using Marks = std::function<Mark(Point)>;

/// Whether a tile may be shown as it is. Any other is drawn as hedge, and so shapes no neighbour.
using KnownTiles = std::function<bool(Point)>;

/// Fills the view from a bitmap that repeats in both directions from the pixel `origin`.
void lend_wrapped(Canvas& canvas, const std::shared_ptr<Bitmap>& bitmap, Rect view, Point origin);

/// Draws the hedges and paths in view. They are kept in a bitmap that wraps round at its edges, a
/// slot for each visible tile, so a frame repaints only the slots whose look has changed and then
/// lends the bitmap to the canvas. The cost follows the window's size, not the maze's.
class Ground {
public:
    Ground(Canvas& canvas, Sprites& sprites) : canvas_(canvas), sprites_(sprites) {}

    void draw(const Camera& camera, const Palette& palette, const Grid& grid,
              const Marks& marks = {}, const Scenery& scenery = maze_scenery,
              const KnownTiles& known = {});

    /// Paints a whole small board, such as a picture in a menu, with tile (0, 0) at `origin`.
    void paint(PixelView target, Point origin, int tile, const Palette& palette, const Grid& grid,
               const Marks& marks = {}, const Scenery& scenery = maze_scenery);

private:
    GardenTiles& tiles_for(const Palette& palette, const Scenery& scenery, int side);
    void prepare(Size view, const Palette& palette, const Scenery& scenery, int side);

    Canvas& canvas_;
    Sprites& sprites_;
    std::list<GardenTiles> tile_sets_;  ///< The last used comes first.

    std::shared_ptr<Bitmap> bitmap_;
    Size slots_;
    int side_ = 0;
    const Palette* palette_ = nullptr;
    const Scenery* scenery_ = nullptr;
    std::vector<std::optional<TileLook>> looks_;
};

}  // namespace warren
