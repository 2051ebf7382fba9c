#pragma once

#include "warren/app/pixels.hpp"
#include "warren/store/settings.hpp"

namespace warren {

/// Every colour of a theme that is not in a bitmap.
struct Palette {
    Pixel paper;   ///< Panels and cards.
    Pixel raised;  ///< Buttons.
    Pixel glow;    ///< A button under the pointer.
    Pixel line;
    Pixel ink;
    Pixel soft_ink;
    Pixel accent;
    Pixel on_accent;
    Pixel focus;
    Pixel warning;
    Pixel hint;
    Pixel veil;  ///< Over what a dialog covers.

    Pixel map_wall;
    Pixel map_floor;
    Pixel map_trail;

    Pixel path_red;  ///< These two stand out on the path, where warning and hint are for paper.
    Pixel path_blue;
    Pixel paws;
    Pixel ground_light;  ///< Multiplies the garden's textures.
    bool plain_ground;   ///< Flat map colours instead of textures.

    /// For what cannot be used just now.
    Pixel faint_ink() const { return mixed(paper, ink, 0.45); }
};

/// Draws the eye to a place on a board, in every theme.
inline constexpr Pixel spotlight = rgb(0xE86A10);

const Palette& palette_of(Theme theme);

}  // namespace warren
