#include "drawing/palette.hpp"

#include <array>

namespace warren {
namespace {

constexpr Palette garden_palette{
    .paper = rgb(0xFFF9EC),
    .raised = rgb(0xF6EBD0),
    .glow = rgb(0xFFE0A3),
    .line = rgb(0xDFCDA4),
    .ink = rgb(0x3B2F25),
    .soft_ink = rgb(0x5F4F3C),
    .accent = rgb(0x357D35),
    .on_accent = rgb(0xFFFFFF),
    .focus = rgb(0xF07F24),
    .warning = rgb(0xC0362A),
    .hint = rgb(0x1673DC),
    .veil = faded(rgb(0x1C2A14), 0.45),
    .map_wall = rgb(0x3F7F3C),
    .map_floor = rgb(0xF7EBCB),
    .map_trail = rgb(0xDDB06C),
    .path_red = rgb(0xB3261E),
    .path_blue = rgb(0x1673DC),
    .paws = faded(rgb(0x7A5426), 0.34),
    .ground_light = rgb(0xFFFFFF),
    .plain_ground = false,
};

constexpr Palette night_palette{
    .paper = rgb(0x1D2438),
    .raised = rgb(0x2D3752),
    .glow = rgb(0x45547E),
    .line = rgb(0x46537A),
    .ink = rgb(0xF2EEDF),
    .soft_ink = rgb(0xA9B3CF),
    .accent = rgb(0x8FD18A),
    .on_accent = rgb(0x14210F),
    .focus = rgb(0xFFA24D),
    .warning = rgb(0xFF8A7A),
    .hint = rgb(0x6DB8FF),
    .veil = faded(rgb(0x05070F), 0.55),
    .map_wall = rgb(0x0B231C),
    .map_floor = rgb(0x5E688D),
    .map_trail = rgb(0xB9AE7C),
    .path_red = rgb(0xFFB0A0),
    .path_blue = rgb(0x9CDCFF),
    .paws = faded(rgb(0x0C1026), 0.5),
    .ground_light = rgb(0x6478CC),
    .plain_ground = false,
};

constexpr Palette high_contrast_palette{
    .paper = rgb(0x000000),
    .raised = rgb(0x000000),
    .glow = rgb(0x3A3A3A),
    .line = rgb(0xFFFFFF),
    .ink = rgb(0xFFFFFF),
    .soft_ink = rgb(0xFFFFFF),
    .accent = rgb(0x3FF23F),
    .on_accent = rgb(0x000000),
    .focus = rgb(0xFFD400),
    .warning = rgb(0xFF7B7B),
    .hint = rgb(0x2E8BFF),
    .veil = faded(rgb(0x000000), 0.7),
    .map_wall = rgb(0x000000),
    .map_floor = rgb(0xFFFFFF),
    .map_trail = rgb(0xA8A8A8),
    .path_red = rgb(0xC00000),
    .path_blue = rgb(0x0040D0),
    .paws = faded(rgb(0x000000), 0.55),
    .ground_light = rgb(0xFFFFFF),
    .plain_ground = true,
};

}  // namespace

const Palette& palette_of(Theme theme) {
    static constexpr std::array palettes{garden_palette, night_palette, high_contrast_palette};
    return palettes[static_cast<std::size_t>(theme)];
}

}  // namespace warren
