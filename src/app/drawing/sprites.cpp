#include "drawing/sprites.hpp"

#include <array>
#include <cmath>

namespace warren {
namespace {

template <typename PixelAt>
Image image_from(Size size, PixelAt pixel_at) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image.at(x, y) = pixel_at(x, y);
    }
    return image;
}

/// How much each pixel counts toward the span, from the first that it touches. They sum to 65,536.
std::vector<std::uint32_t> shares_of_span(double from, double to) {
    std::vector<std::uint32_t> shares;
    std::uint32_t so_far = 0;
    for (int x = static_cast<int>(from); x < to; ++x) {
        const double reached = (std::min(x + 1.0, to) - from) / (to - from);
        shares.push_back(static_cast<std::uint32_t>(reached * 0x10000) - so_far);
        so_far += shares.back();
    }
    return shares;
}

/// Rescales the rows and swaps them for columns, so that doing it twice scales both ways.
Image rescaled_and_transposed(const Image& image, int width) {
    const double step = static_cast<double>(image.size.width) / width;
    const double reach = std::max(step, 1.0) / 2;
    Image made({image.size.height, width});
    for (int column = 0; column < width; ++column) {
        const double from = std::max((column + 0.5) * step - reach, 0.0);
        const std::vector<std::uint32_t> shares =
            shares_of_span(from, std::min<double>((column + 0.5) * step + reach, image.size.width));
        for (int row = 0; row < image.size.height; ++row) {
            std::array<std::uint32_t, 4> sums{0x8000, 0x8000, 0x8000, 0x8000};
            int x = static_cast<int>(from);
            for (const std::uint32_t share : shares) {
                const Pixel pixel = image.at(x++, row);
                sums = {sums[0] + share * (pixel & 0xFF), sums[1] + share * (pixel >> 8 & 0xFF),
                        sums[2] + share * (pixel >> 16 & 0xFF), sums[3] + share * (pixel >> 24)};
            }
            made.at(row, column) =
                sums[0] >> 16 | sums[1] >> 16 << 8 | sums[2] >> 16 << 16 | sums[3] >> 16 << 24;
        }
    }
    return made;
}

}  // namespace

Image scaled(const Image& image, Size size) {
    return rescaled_and_transposed(rescaled_and_transposed(image, size.width), size.height);
}

Image mirrored(const Image& image) {
    return image_from(image.size,
                      [&](int x, int y) { return image.at(image.size.width - 1 - x, y); });
}

Image turned(const Image& image, Direction direction) {
    const int last = image.size.width - 1;
    return image_from(image.size, [&](int x, int y) {
        switch (direction) {
            case Direction::left: return image.at(last - y, x);
            case Direction::down: return image.at(last - x, last - y);
            case Direction::right: return image.at(y, last - x);
            default: return image.at(x, y);
        }
    });
}

Image rotated(const Image& image, double angle) {
    const double middle = (image.size.width - 1) / 2.0;
    const Spot across{std::cos(angle), -std::sin(angle)};
    const Spot down{-across.y, across.x};
    const auto at = [&](int x, int y) { return image.size.contains({x, y}) ? image.at(x, y) : 0; };
    const auto between = [](Pixel from, Pixel to, double share) {
        return part_way(from, to, static_cast<std::uint32_t>(share * 256));
    };
    return image_from(image.size, [&](int column, int row) {
        const Spot source =
            Spot{middle, middle} + across * (column - middle) + down * (row - middle);
        const auto [x, y] = (source - Spot{0.5, 0.5}).rounded();
        return between(between(at(x, y), at(x + 1, y), source.x - x),
                       between(at(x, y + 1), at(x + 1, y + 1), source.x - x), source.y - y);
    });
}

Image silhouette(const Image& image, Pixel colour) {
    return image_from(image.size,
                      [&](int x, int y) { return faded(colour, (image.at(x, y) >> 24) / 255.0); });
}

void copy_image(PixelView target, Point to, const Image& image, Rect source) {
    const Rect area = Rect::at(to, source.size()).overlap(target.bounds());
    if (area.empty()) return;
    const Point from = source.corner() + area.corner() - to;
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&image.pixels[(from.y + y) * image.size.width + from.x], area.width,
                    target.row(area.y + y) + area.x);
    }
}

void blend_image(PixelView target, Point to, const Image& image, double opacity) {
    const Rect area = Rect::at(to, image.size).overlap(target.bounds());
    const auto weight = static_cast<std::uint32_t>(opacity * 256);
    for (int y = area.y; y < area.bottom(); ++y) {
        Pixel* const row = target.row(y);
        for (int x = area.x; x < area.right(); ++x) {
            const Pixel top = image.at(x - to.x, y - to.y);
            if (top != 0) row[x] = over(weighted(top, weight), row[x]);
        }
    }
}

const Image& Sprites::original(Art art) {
    Image& loaded = originals_[art];
    if (loaded.pixels.empty()) loaded = canvas_.load(art);
    return loaded;
}

Image Sprites::image(Sprite sprite, int side) {
    Image made = turned(scaled(original(sprite.art), {side, side}), sprite.pointing);
    if (sprite.mirrored) made = mirrored(made);
    return sprite.single_colour != 0 ? silhouette(made, sprite.single_colour) : made;
}

void Sprites::draw(Sprite sprite, Point centre, int side, double opacity) {
    const Rect area = Rect::around(centre, {side, side});
    if (area.overlap(canvas_.clip()).empty()) return;

    // Resizing and zooming leave old sizes behind; no one frame needs this many.
    constexpr std::size_t most_kept = 128;
    const std::pair key{sprite, side};
    if (sized_.size() >= most_kept && !sized_.contains(key)) sized_.clear();

    std::unique_ptr<Bitmap>& bitmap = sized_[key];
    if (!bitmap) {
        bitmap = canvas_.make_bitmap(area.size());
        copy_image(bitmap->pixels(), {}, image(sprite, side), Rect::at({}, area.size()));
    }
    canvas_.blend(*bitmap, area.corner(), opacity);
}

}  // namespace warren
