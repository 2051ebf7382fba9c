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

/// Rescales the rows and swaps them for columns, so that doing it twice scales both ways.
Image rescaled_and_transposed(const Image& image, int width) {
    const double step = static_cast<double>(image.size.width) / width;
    const double reach = std::max(step, 1.0) / 2;
    return image_from({image.size.height, width}, [&](int row, int column) {
        const double from = std::max((column + 0.5) * step - reach, 0.0);
        const double to = std::min<double>((column + 0.5) * step + reach, image.size.width);
        std::array<double, 4> sums{};
        for (int x = static_cast<int>(from); x < to; ++x) {
            const double share = std::min(to, x + 1.0) - std::max<double>(from, x);
            for (int c = 0; c < 4; ++c) sums[c] += share * (image.at(x, row) >> 8 * c & 0xFF);
        }
        Pixel pixel = 0;
        for (int c = 0; c < 4; ++c) {
            const auto halves = static_cast<Pixel>(2 * sums[c] / (to - from));
            pixel |= (halves + 1) / 2 << 8 * c;
        }
        return pixel;
    });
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
