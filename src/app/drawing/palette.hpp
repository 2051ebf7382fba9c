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

    Pixel paws;
    Pixel ground_light;  ///< Multiplies the garden's textures.
    bool plain_ground;   ///< Flat map colours instead of textures.
};

const Palette& palette_of(Theme theme);

}  // namespace warren
