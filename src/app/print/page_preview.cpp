#include "print/page_preview.hpp"

#include <array>
#include <cmath>

namespace warren {
namespace {

Pixel colour_of_ink(PrintedPage::Ink ink) {
    constexpr std::array colours{rgb(0x000000), rgb(0x808080), rgb(0xC0C0C0), rgb(0xFFFFFF)};
    return colours[static_cast<std::size_t>(ink)];
}

/// A pixel takes as much ink as the block covers of it, so that fine lines stay even.
void ink_block(PixelView target, Rect clip, Spot low, Spot high, Pixel colour) {
    const Point first{static_cast<int>(low.x), static_cast<int>(low.y)};
    const Size extent{static_cast<int>(high.x) + 1 - first.x,
                      static_cast<int>(high.y) + 1 - first.y};
    const Rect touched = Rect::at(first, extent).overlap(clip);
    const auto covered = [](double pixel, double from, double to) {
        return std::min(to, pixel + 1) - std::max(from, pixel);
    };
    for (int y = touched.y; y < touched.bottom(); ++y) {
        for (int x = touched.x; x < touched.right(); ++x) {
            Pixel& pixel = target.row(y)[x];
            pixel = mixed(pixel, colour, covered(x, low.x, high.x) * covered(y, low.y, high.y));
        }
    }
}

}  // namespace

void draw_page_preview(Painter& painter, Rect area, const PrintedPage& page) {
    if (!painter.touches(area)) return;
    Canvas& canvas = painter.canvas();
    const Rect pixels = painter.viewport().to_pixels(area);
    const double scale = 1.0 * pixels.width / preview_paper.dots.width;
    const auto place_of = [&](Point dot) {
        return Spot::of(pixels.corner()) + Spot::of(dot) * scale;
    };
    const PixelView target = canvas.pixels();
    for (const auto& [block, ink] : page.blocks) {
        ink_block(target, canvas.clip(), place_of(block.corner()),
                  place_of({block.right(), block.bottom()}), colour_of_ink(ink));
    }
    for (const auto& [oval, ink] : page.ovals) {
        painter.shapes().disc(place_of(oval.centre()), oval.width * scale / 2, colour_of_ink(ink));
    }
    for (const PrintedPage::Words& words : page.words) {
        Font font = words.font;
        font.height = std::max(static_cast<int>(std::lround(font.height * scale)), 1);
        const Point corner = place_of(words.area.corner()).rounded();
        const Point extent = (Spot::of({words.area.width, words.area.height}) * scale).rounded();
        const int spare = std::max(extent.x - canvas.width_of(words.text, font), 0);
        const Clip clip(canvas, Rect::at(corner, {extent.x, extent.y}));
        canvas.write(words.text,
                     corner + Point{spare * static_cast<int>(words.side) / 2,
                                    extent.y / 2 + font.height * 9 / 25},
                     font, rgb(0x000000));
    }
}

}  // namespace warren
