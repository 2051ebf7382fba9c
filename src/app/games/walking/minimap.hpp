#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "drawing/painter.hpp"

namespace warren {

/// The whole board, small. Where it would be too small to see, it shows the player's surroundings
/// instead, with an inset that says where on the board they lie.
class Minimap {
public:
    /// All that decides the picture under the markers.
    struct Look {
        Rect window;      ///< In pixels from the board's corner.
        double tile = 0;  ///< In pixels.
        const Palette* palette = nullptr;
        std::size_t revision = 0;
        bool dark = false;
        bool explored_only = false;
        bool trail = false;

        bool operator==(const Look&) const = default;
        /// In the window.
        Spot pixel_of(Spot spot) const {
            return (spot + Spot{0.5, 0.5}) * tile - Spot::of(window.corner());
        }
        /// The colour of what has not been explored.
        Pixel fog() const { return mixed(palette->map_floor, palette->map_wall, 0.45); }
    };

    struct Subject {
        Size board;
        bool is_of_tiles;  ///< Then each takes a whole number of pixels.
        const Camera& camera;
        std::function<void(PixelView, const Look&)> paint;
        std::size_t revision;  ///< Changes whenever the player's path does.
        bool dark;
        Spot player;
        std::optional<Direction> facing;  ///< In the first person.
        std::optional<Spot> ghost;
        std::vector<Spot> hint;
        std::vector<std::pair<Spot, Art>> things;  ///< The inset shows the first.
    };

    void draw(Painter& painter, Rect area, const Subject& subject);

private:
    void draw_markers(Painter& painter, Rect pixels, const Subject& subject) const;

    Look painted_;
    std::unique_ptr<Bitmap> bitmap_;
};

}  // namespace warren
