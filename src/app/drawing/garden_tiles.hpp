#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "drawing/palette.hpp"
#include "drawing/scenery.hpp"
#include "drawing/spot.hpp"
#include "drawing/sprites.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

/// What lies on a tile besides hedge or sand.
enum class Mark : std::uint8_t {
    none,
    paws_up,
    paws_left,
    paws_down,
    paws_right,
    route,
    cut_off,
    chequer,
    ice,
    water,
};

constexpr Mark paws_toward(Direction direction) {
    return static_cast<Mark>(static_cast<int>(Mark::paws_up) + static_cast<int>(direction));
}

/// All that decides a tile's pixels, so two tiles that look the same compare equal.
struct TileLook {
    std::uint16_t hedges = 0;  ///< A bit for each of the 3×3 tiles round it, in reading order.
    std::uint16_t inside = 0;  ///< Likewise, for those that are on the grid and not lawn.
    std::uint16_t sheet = 0;   ///< Likewise, for those that join its ice or water.
    std::uint8_t phase = 0;    ///< Which quarter of the textures: bit 0 across, bit 1 down.
    bool flower = false;
    Mark mark = Mark::none;

    static TileLook of(const Grid& grid, Point tile, Mark mark = Mark::none);
    bool operator==(const TileLook&) const = default;
};

/// What is scattered over hedges and lawn: a flower by day, and a firefly at night.
Image ornament(Sprites& sprites, const Palette& palette, const Scenery& scenery, int side);

/// The garden's tiles at one size. Rounded corners and shadows depend only on the four tiles that
/// meet at a corner, so the pictures kept are of corners, and a tile is a quarter of four of them.
class GardenTiles {
public:
    /// The side must be even.
    GardenTiles(Sprites& sprites, const Palette& palette, const Scenery& scenery, int side);

    int side() const { return side_; }
    const Palette& palette() const { return *palette_; }
    const Scenery& scenery() const { return *scenery_; }
    void paint(PixelView target, Point corner, TileLook look);

private:
    /// A TileLook of the 2×2 tiles round a corner.
    struct Corner {
        unsigned hedges, inside, sheet, phase;
        bool water;
        auto operator<=>(const Corner&) const = default;
    };

    const Image& corner_picture(Corner corner);
    Pixel garden_pixel(Corner corner, Point in_corner, Point in_texture) const;
    Pixel with_sheet(Pixel ground, Corner corner, Spot p, Point in_corner) const;
    void paint_mark(PixelView target, Point corner, Mark mark) const;

    const Palette* palette_;
    const Scenery* scenery_;
    int side_;
    Image hedge_;
    Image sand_;
    Image lawn_;
    Image ice_;
    Image water_;
    Image flower_;
    std::array<Image, 4> paws_;
    std::map<Corner, Image> corners_;
};

/// Keeps a texture's grain while its colour moves.
Image recoloured(Image image, Pixel from, Pixel to);

}  // namespace warren
