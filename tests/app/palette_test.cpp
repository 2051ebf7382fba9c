#include "drawing/palette.hpp"

#include <catch2/catch.hpp>
#include <cmath>

#include "drawing/hedge_shading.hpp"
#include "drawing/scenery.hpp"

namespace warren::testing {
namespace {

/// As the Web Content Accessibility Guidelines define it.
double contrast_between(Pixel a, Pixel b) {
    const auto light = [](Pixel colour) {
        const auto linear = [&](int shift) {
            const double value = (colour >> shift & 0xFF) / 255.0;
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05;
    };
    return std::max(light(a), light(b)) / std::min(light(a), light(b));
}

}  // namespace

TEST_CASE("in every theme, words stand out from the paper and marks from the path") {
    const Palette& palette =
        palette_of(GENERATE(Theme::garden, Theme::night, Theme::high_contrast));
    for (const Pixel words : {palette.ink, palette.soft_ink, palette.accent, palette.warning}) {
        CHECK(contrast_between(words, palette.paper) >= 4.5);
    }
    CHECK(contrast_between(palette.on_accent, palette.accent) >= 4.5);
    CHECK(contrast_between(palette.soft_ink, palette.faint_ink()) >= 1.5);
    CHECK(contrast_between(palette.map_wall, palette.map_floor) >= 3);
    for (const Pixel mark : {palette.path_red, palette.path_blue}) {
        CHECK(contrast_between(mark, palette.map_floor) >= 3);
        CHECK(contrast_between(mark, lit_by(maze_scenery.path, palette.ground_light)) >= 3);
    }
}

}  // namespace warren::testing
