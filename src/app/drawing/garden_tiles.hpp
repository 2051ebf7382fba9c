#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "drawing/palette.hpp"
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
};

constexpr Mark paws_toward(Direction direction) {
    return static_cast<Mark>(static_cast<int>(Mark::paws_up) + static_cast<int>(direction));
}

/// All that decides a tile's pixels, so two tiles that look the same compare equal.
struct TileLook {
    std::uint16_t hedges = 0;  ///< A bit for each of the 3×3 tiles round it, in reading order.
    std::uint16_t inside = 0;  ///< Likewise, for those that are on the grid and not lawn.
    std::uint8_t phase = 0;    ///< Which quarter of the textures: bit 0 across, bit 1 down.
    bool flower = false;
    Mark mark = Mark::none;

    static TileLook of(const Grid& grid, Point tile, Mark mark = Mark::none);
    bool operator==(const TileLook&) const = default;
};

/// The garden's tiles at one size. Rounded corners and shadows depend only on the four tiles that
/// meet at a corner, so the pictures kept are of corners, and a tile is a quarter of four of them.
class GardenTiles {
public:
    /// The side must be even.
    GardenTiles(Sprites& sprites, const Palette& palette, int side);

    int side() const { return side_; }
    const Palette& palette() const { return *palette_; }
    void paint(PixelView target, Point corner, TileLook look);

private:
    const Image& corner_picture(unsigned hedges, unsigned inside, unsigned phase);
    Pixel garden_pixel(unsigned hedges, unsigned inside, Point in_corner, Point in_texture) const;
    void paint_mark(PixelView target, Point corner, Mark mark) const;

    const Palette* palette_;
    int side_;
    Image hedge_;
    Image sand_;
    Image lawn_;
    Image flower_;
    std::array<Image, 4> paws_;
    std::array<Image, 1024> corners_;
};

}  // namespace warren
