#include "drawing/image_levels.hpp"

#include <algorithm>

namespace warren {
namespace {

/// Where a pixel of the target lies between two of the image, along one axis.
struct Between {
    int first;
    int second;
    std::uint32_t weight;  ///< Of the second, in 256ths.
};

Between between_at(double place, int length) {
    place = std::clamp(place - 0.5, 0.0, length - 1.0);
    const int first = static_cast<int>(place);
    return {first, std::min(first + 1, length - 1),
            static_cast<std::uint32_t>((place - first) * 256)};
}

}  // namespace

int step_to_fit(Size size, std::size_t most_pixels) {
    int step = 1;
    while (size.area() / step / step > most_pixels) ++step;
    return step;
}

Image reduced_on_white(Size size, std::span<const std::uint32_t> colours, int step) {
    Image image({(size.width + step - 1) / step, (size.height + step - 1) / step});
    Pixel* out = image.pixels.data();
    for (int top = 0; top < size.height; top += step) {
        const int bottom = std::min(top + step, size.height);
        for (int left = 0; left < size.width; left += step) {
            const int width = std::min(step, size.width - left);
            std::uint32_t red = 0, green = 0, blue = 0;
            for (int y = top; y < bottom; ++y) {
                const std::uint32_t* const row = colours.data() + size.index_of({left, y});
                for (int x = 0; x < width; ++x) {
                    const std::uint32_t alpha = row[x] >> 24;
                    const Pixel seen = alpha == 255 ? row[x] : ~weighted(~row[x], alpha);
                    red += seen >> 16 & 0xFF;
                    green += seen >> 8 & 0xFF;
                    blue += seen & 0xFF;
                }
            }
            const auto count = static_cast<std::uint32_t>(width * (bottom - top));
            *out++ = rgb(red / count << 16 | green / count << 8 | blue / count);
        }
    }
    return image;
}

ImageLevels::ImageLevels(Image image) {
    constexpr int smallest_side = 256;  // No window has less room.
    levels_.push_back(std::move(image));
    while (std::max(levels_.back().size.width, levels_.back().size.height) > smallest_side)
        levels_.push_back(reduced_on_white(levels_.back().size, levels_.back().pixels, 2));
}

void ImageLevels::draw(PixelView target, Spot corner, double scale, Pixel ground) const {
    constexpr double least_scale = 0.55;  // Below a half, thin walls would fall between samples.
    const Point first = corner.rounded();
    const Size full = levels_[0].size;
    const Point last = (corner + Spot::of({full.width, full.height}) * scale).rounded();
    const Rect covered =
        Rect{first.x, first.y, last.x - first.x, last.y - first.y}.overlap(target.bounds());
    std::size_t level = 0;
    for (; scale < least_scale && level + 1 < levels_.size(); ++level) scale *= 2;
    const Image& image = levels_[level];

    std::vector<Between> columns;
    columns.reserve(covered.width);
    for (int x = covered.x; x < covered.right(); ++x)
        columns.push_back(between_at((x + 0.5 - corner.x) / scale, image.size.width));
    for (int y = 0; y < target.size.height; ++y) {
        std::fill_n(target.row(y), target.size.width, ground);
        if (covered.empty() || y < covered.y || y >= covered.bottom()) continue;
        const Between rows = between_at((y + 0.5 - corner.y) / scale, image.size.height);
        const Pixel* const upper = &image.pixels[image.size.index_of({0, rows.first})];
        const Pixel* const lower = &image.pixels[image.size.index_of({0, rows.second})];
        Pixel* out = target.row(y) + covered.x;
        for (const auto& [left, right, weight] : columns) {
            *out++ = rgb(part_way(part_way(upper[left], upper[right], weight),
                                  part_way(lower[left], lower[right], weight), rows.weight));
        }
    }
}

}  // namespace warren
