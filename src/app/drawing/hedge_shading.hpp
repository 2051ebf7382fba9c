#pragma once

#include <algorithm>
#include <cmath>

#include "drawing/scenery.hpp"
#include "drawing/spot.hpp"

namespace warren {

// How a hedge is lit, whatever its shape. Distances are in tiles, and negative inside.

/// Below this many pixels a tile, leaves and shadows are only noise.
inline constexpr int smallest_textured_side = 10;

/// What lies round a maze that is drawn in flat colours for high contrast.
inline constexpr Pixel plain_lawn = rgb(0x606060);

/// 1 well inside a shape and 0 well outside, changing over `width`.
inline double insideness(double distance, double width) {
    const double t = std::clamp(0.5 - distance / width, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

inline Pixel lit_by(Pixel pixel, Pixel light) {
    const auto lit = [=](int shift) {
        return (pixel >> shift & 0xFF) * (light >> shift & 0xFF) / 255 << shift;
    };
    return rgb(lit(0) | lit(8) | lit(16));
}

/// Scallops, and the leaves' own light and dark, make the clipped edge ragged.
inline double raggedness(Spot p, Pixel leaves) {
    // Three waves to a tile. A cosine would look the same, and take a third of the first frame.
    const auto wave = [](double along) {
        const double turns = std::abs(3 * along);
        return 1 - 2 * insideness(std::abs(2 * (turns - static_cast<int>(turns)) - 1) - 0.5, 1);
    };
    return 0.009 * (wave(p.x) + wave(p.y)) + (138.0 - std::min(leaves >> 8 & 0xFF, 170U)) / 1500;
}

/// The ground with the hedge and its shadow on it. `distance(shift)` is to the hedge's smooth
/// edge, were that moved by `shift`, and `pixel` is the width of one.
template <typename Distance>
Pixel with_hedge(Pixel ground, Pixel leaves, double ragged, double pixel, const Scenery& scenery,
                 Distance distance) {
    ground = mixed(ground, rgb(0x4A4420), 0.36 * insideness(distance(Spot{0.08, 0.14}), 0.24));
    const double top = distance(Spot{0, -0.09}) + ragged;
    const double whole = std::min(top, distance(Spot{0, 0.05}) + ragged);
    if (whole > pixel) return ground;

    const double sunny_edge = 1 - insideness(distance(Spot{0.07, 0.03}) + ragged, 0.2);
    leaves = mixed(leaves, scenery.sun, 0.36 * sunny_edge * insideness(top, 0.06));
    leaves = mixed(leaves, scenery.shade, 0.5 * (1 - insideness(top + 0.02, 0.1)));
    leaves = mixed(leaves, scenery.shade, 0.5 * (1 - insideness(whole + 0.022, 0.03)));
    return mixed(ground, leaves, insideness(whole, 1.4 * pixel));
}

/// The same for a place each time, and unlike its neighbours'. From 0 to 255.
inline unsigned scatter_at(Point place) {
    return (place.x * 0x9E3779B1U ^ place.y * 0x85EBCA6BU) * 0xC2B2AE35U >> 24;
}

}  // namespace warren
