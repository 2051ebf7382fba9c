#pragma once

#include <array>

#include "warren/app/art.hpp"
#include "warren/app/pixels.hpp"

namespace warren {

/// What makes the ground look like one place and not another.
struct Scenery {
    Art hedge;
    Art flower;
    Art emblem;
    Pixel path;
    Pixel lawn;
    Pixel sun;    ///< On the hedge's near edge.
    Pixel shade;  ///< On its far side.
};

/// Its path and lawn are the colours of the bitmaps themselves.
inline constexpr Scenery maze_scenery{Art::hedge,    Art::flower,   Art::carrot,  rgb(0xF0DDB0),
                                      rgb(0xA9CF78), rgb(0xD8F08C), rgb(0x0E2E14)};

/// The adventure's gardens, in order.
inline constexpr std::array<Scenery, 6> garden_sceneries{{
    {Art::hedge_kitchen, Art::cabbage, Art::watering_can, rgb(0xEDD3A2), rgb(0xBCD474),
     rgb(0xE4F48C), rgb(0x14300E)},
    {Art::hedge_rose, Art::roses, Art::rose_arch, rgb(0xEFE3CE), rgb(0x93C47C), rgb(0xFFD2A8),
     rgb(0x3A160C)},
    {Art::hedge_winter, Art::holly, Art::snowman, rgb(0xF4F0E8), rgb(0xDCE7F3), rgb(0xFFFFFF),
     rgb(0x0A2430)},
    {Art::hedge_waterside, Art::kingcups, Art::duck, rgb(0xF2E6BE), rgb(0x8FCBA4), rgb(0xE0F4A8),
     rgb(0x0C2C20)},
    {Art::hedge_autumn, Art::toadstools, Art::oak, rgb(0xF0DEB6), rgb(0xC4B662), rgb(0xFFD878),
     rgb(0x34120A)},
    {Art::hedge_blossom, Art::butterfly, Art::cherry_tree, rgb(0xF5E6DA), rgb(0xB2D8A0),
     rgb(0xFFE4F0), rgb(0x34122E)},
}};

}  // namespace warren
