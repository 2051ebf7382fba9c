#include "warren/formats/picture.hpp"

#include <algorithm>

#include "warren/maze/grid.hpp"

namespace warren {

Ink ink_of(std::uint32_t colour) {
    for (const Ink own : {Ink::light, Ink::dark, Ink::route, Ink::start, Ink::goal}) {
        if (colour == (0xFF000000 | ink_colours[static_cast<std::size_t>(own)])) return own;
    }
    const std::uint32_t alpha = colour >> 24;
    const auto on_white = [&](int shift) {
        return 255 - (255 - (colour >> shift & 0xFF)) * alpha / 255;
    };
    const std::uint32_t red = on_white(16);
    const std::uint32_t green = on_white(8);
    const std::uint32_t blue = on_white(0);
    const std::uint32_t brightness = (299 * red + 587 * green + 114 * blue) / 1000;
    const auto [least, most] = std::minmax({red, green, blue});
    const bool coloured = most - least > 100;
    if (brightness >= 128) return brightness >= 208 || coloured ? Ink::light : Ink::pale;
    if (coloured) return Ink::vivid;
    return brightness >= 96 ? Ink::dim : Ink::dark;
}

Status check_picture_size(std::uint32_t width, std::uint32_t height) {
    constexpr std::uint64_t most_pixels = Size{max_side, max_side}.area();
    constexpr std::uint32_t longest_side = 65'535;
    const std::uint64_t pixels = std::uint64_t{width} * height;
    if (pixels == 0) return fail("picture.empty"_text);
    if (pixels > most_pixels || std::max(width, height) > longest_side) {
        return fail("picture.too_large"_text, width, height, max_side, longest_side);
    }
    return {};
}

}  // namespace warren
