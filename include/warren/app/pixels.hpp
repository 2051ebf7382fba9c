#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "warren/app/rect.hpp"

namespace warren {

/// 0xAARRGGBB with the colours already multiplied by the alpha, as AlphaBlend wants them.
using Pixel = std::uint32_t;

/// Every channel times `weight` / 256.
constexpr Pixel weighted(Pixel pixel, std::uint32_t weight) {
    return ((pixel & 0xFF00FF) * weight >> 8 & 0xFF00FF) |
           ((pixel >> 8 & 0xFF00FF) * weight & 0xFF00FF00);
}

constexpr Pixel over(Pixel top, Pixel bottom) {
    return top + weighted(bottom, 256 - (top >> 24));
}

constexpr Pixel rgb(std::uint32_t colour) {
    return 0xFF000000 | colour;
}

constexpr Pixel faded(Pixel pixel, double opacity) {
    return weighted(pixel, static_cast<std::uint32_t>(std::clamp(opacity, 0.0, 1.0) * 256));
}

/// For an opaque `from`: that colour, moved `share` of the way to `to`.
constexpr Pixel mixed(Pixel from, Pixel to, double share) {
    return over(faded(to, share), from);
}

/// `weight` 256ths of the way from one to the other, whether or not they are opaque.
constexpr Pixel part_way(Pixel from, Pixel to, std::uint32_t weight) {
    return weighted(from, 256 - weight) + weighted(to, weight);
}

/// A window onto pixels that something else owns.
struct PixelView {
    Pixel* data = nullptr;
    Size size;
    int stride = 0;

    Rect bounds() const { return Rect::at({}, size); }
    Pixel* row(int y) const { return data + static_cast<std::ptrdiff_t>(y) * stride; }

    /// The area must lie inside.
    PixelView part(Rect area) const { return {row(area.y) + area.x, area.size(), stride}; }
};

struct Image {
    Size size;
    std::vector<Pixel> pixels;

    Image() = default;
    explicit Image(Size extent) : size(extent), pixels(extent.area()) {}

    Pixel at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    PixelView view() { return {pixels.data(), size, size.width}; }
};

}  // namespace warren
