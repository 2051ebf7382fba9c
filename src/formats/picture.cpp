#include "warren/formats/picture.hpp"

#include <algorithm>
#include <cmath>

#include "warren/maze/grid.hpp"

namespace warren {

namespace {

std::uint32_t on_white(std::uint32_t colour) {
    const std::uint32_t alpha = colour >> 24;
    const auto channel = [&](int shift) {
        return (255 - (255 - (colour >> shift & 0xFF)) * alpha / 255) << shift;
    };
    return 0xFF000000 | channel(16) | channel(8) | channel(0);
}

/// The TIFF structure that holds a file's EXIF data. Empty if there is none.
std::string_view exif_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (!bytes.starts_with("\xFF\xD8")) return bytes;
    // Each segment of a JPEG file has two bytes of kind, and then two of length.
    for (bytes.remove_prefix(2); bytes.size() > 4 && bytes[0] == '\xFF';) {
        if (bytes[1] == '\xE1' && bytes.substr(4).starts_with("Exif\0\0"sv))
            return bytes.substr(10);
        const std::size_t length =
            static_cast<unsigned char>(bytes[2]) << 8 | static_cast<unsigned char>(bytes[3]);
        bytes.remove_prefix(std::min(2 + length, bytes.size()));
    }
    return {};
}

}  // namespace

// WIC has a query for this tag and a flip-rotator, but under Wine the one finds nothing in a JPEG
// and the other cannot turn, so a photo would lie on its side.
Orientation Orientation::of(std::string_view bytes) {
    constexpr std::size_t orientation_tag = 274;
    constexpr std::size_t entry_bytes = 12;
    const std::string_view exif = exif_of(bytes);
    const bool is_big_endian = exif.starts_with("MM");
    if (!is_big_endian && !exif.starts_with("II")) return {};
    const auto number = [&](std::size_t at, std::size_t length) {
        std::size_t value = 0;
        for (std::size_t i = 0; i < length && at + length <= exif.size(); ++i) {
            value = value << 8 |
                    static_cast<unsigned char>(exif[at + (is_big_endian ? i : length - 1 - i)]);
        }
        return value;
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + i * entry_bytes;
        if (number(entry, 2) != orientation_tag) continue;
        const std::size_t n = number(entry + 8, 2);
        return {n == 2 || n == 3 || n == 7 || n == 8, n == 3 || n == 4 || n == 6 || n == 7,
                n >= 5 && n <= 8};
    }
    return {};
}

void draw_route_on(Picture& picture, std::span<const Point> route, double corridor) {
    std::vector<std::uint32_t>& colours = picture.colours.values;
    std::ranges::transform(colours, colours.begin(), on_white);
    const double radius = corridor / 7;
    const auto dab = [&](Point middle) {
        const vision::Box box = vision::Box::around(middle, static_cast<int>(radius))
                                    .within(vision::Box::of(picture.size));
        for (Point p = box.corner(); p.y < box.bottom; ++p.y) {
            for (p.x = box.left; p.x < box.right; ++p.x) {
                // Warren's own pictures are known again by their start and goals.
                const bool is_end = picture.at(p) == Ink::start || picture.at(p) == Ink::goal;
                if (is_end || vision::distance(p, middle) > radius + 0.5) continue;
                picture.pixels[picture.index_of(p)] = Ink::route;
                if (!colours.empty()) picture.colours[p] = colour_of(Ink::route);
            }
        }
    };
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Point way = route[i] - route[i - 1];
        const double steps = std::ceil(vision::distance(way, {}) / std::max(radius / 3, 1.0));
        for (int step = 0; step <= steps; ++step) {
            const double share = step / std::max(steps, 1.0);
            dab(route[i - 1] + Point{static_cast<int>(std::lround(way.x * share)),
                                     static_cast<int>(std::lround(way.y * share))});
        }
    }
}

Ink ink_of(std::uint32_t colour) {
    for (const Ink own : {Ink::light, Ink::dark, Ink::route, Ink::start, Ink::goal}) {
        if (colour == colour_of(own)) return own;
    }
    colour = on_white(colour);
    const std::uint32_t red = colour >> 16 & 0xFF;
    const std::uint32_t green = colour >> 8 & 0xFF;
    const std::uint32_t blue = colour & 0xFF;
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
