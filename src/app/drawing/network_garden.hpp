#pragma once

#include <array>
#include <vector>

#include "drawing/hedge_field.hpp"
#include "drawing/palette.hpp"
#include "drawing/scenery.hpp"
#include "drawing/sprites.hpp"

namespace warren {

/// The sprites are sized for tiles, and this many of them make the step from cell to cell.
inline constexpr double tiles_a_cell = 1.5;

/// Paints the hedges, paths and bridges of any network, or the picture that it lies on, at one
/// size.
class NetworkGarden {
public:
    enum class Style { garden, plan };

    NetworkGarden(Sprites& sprites, const Palette& palette, const Scenery& scenery,
                  double cell_pixels, Style style = Style::garden);

    /// `corner` is the target's top left, in pixels from the network's origin.
    void paint(PixelView target, Point corner, const Network& network) const;

    /// The deck of that cell, to be drawn round its centre.
    const Image& bridge_of(const Network& network, CellId cell) const;

    /// The side of the squares that it paints one at a time.
    static constexpr int block_side = 64;

private:
    void paint_block(PixelView target, Rect area, const Network& network) const;
    void paint_backdrop(PixelView target, Rect area, const Backdrop& backdrop) const;
    void paint_flat(PixelView target, Rect area, const HedgeField& field, double half_hedge) const;
    void paint_textured(PixelView target, Rect area, const HedgeField& field,
                        double half_hedge) const;
    void plant_flowers(PixelView target, Rect area, const Network& network,
                       const HedgeField& field) const;
    Image draw_bridge() const;
    Point pixel_of(Place place) const;

    const Palette* palette_;
    const Scenery* scenery_;
    double cell_pixels_;
    double tile_;
    bool textured_;
    Image hedge_;
    Image sand_;
    Image lawn_;
    Image flower_;
    std::vector<double> ragged_;    ///< For each pixel of `hedge_`.
    std::array<Image, 2> bridges_;  ///< Across, and up and down.
};

}  // namespace warren
