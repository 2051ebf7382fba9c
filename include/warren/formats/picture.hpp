#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/maze/geometry.hpp"
#include "warren/vision/plane.hpp"

namespace warren {

/// All that matters about a pixel of a maze, so that it fits a byte.
enum class Ink : std::uint8_t {
    light,
    pale,   ///< A mid-tone that counts as light.
    route,  ///< This and the next two are the exact colours of Warren's own pictures.
    start,
    goal,
    vivid,  ///< Dark but strongly coloured: the walls, or a route drawn between black ones.
    dim,    ///< A mid-tone that counts as dark.
    dark,
};

/// 0xRRGGBB, in the order of Ink. Saved pictures are recognised by those of start and goal.
inline constexpr std::array<std::uint32_t, 8> ink_colours{0xFFFFFF, 0x909090, 0xF29A4A, 0x7CCB7F,
                                                          0xFF8674, 0xC00000, 0x707070, 0x1C2B22};

constexpr std::uint32_t colour_of(Ink ink) {
    return 0xFF000000 | ink_colours[static_cast<std::size_t>(ink)];
}

/// For a colour 0xAARRGGBB, as it looks on white.
Ink ink_of(std::uint32_t colour);

/// A picture of a maze.
struct Picture {
    Picture() = default;
    explicit Picture(Size extent) : size(extent), pixels(extent.area(), Ink::light) {}

    std::span<Ink> row(int y) { return {&pixels[index_of({0, y})], index_of({0, 1})}; }
    std::span<const Ink> row(int y) const { return {&pixels[index_of({0, y})], index_of({0, 1})}; }
    Ink at(Point p) const { return pixels[index_of(p)]; }
    std::size_t index_of(Point p) const { return size.index_of(p); }

    Size size;
    std::vector<Ink> pixels;  ///< Row by row from the top.

    /// The same pixels in full, for a decoded picture of up to max_colour_pixels. Otherwise empty.
    vision::Colours colours;
};

/// Room for a photo of 50 megapixels. A larger picture can be read only as a grid.
inline constexpr std::size_t max_colour_pixels = 52'000'000;

/// Where a maze's tiles lie on the picture that it was read from.
struct TileLayout {
    std::vector<int> columns;  ///< The middle of each, in pixels.
    std::vector<int> rows;

    Point middle_of(Point tile) const { return {columns[tile.x], rows[tile.y]}; }
};

/// Draws over the picture, on white where that is transparent.
void draw_route_on(Picture& picture, std::span<const Point> route, double corridor);

/// How a camera says that its pixels are to be shown.
struct Orientation {
    /// From the EXIF data of a JPEG or TIFF file.
    static Orientation of(std::string_view bytes);

    Size shown(Size stored) const {
        return transposes ? Size{stored.height, stored.width} : stored;
    }
    Point shown(Point p, Size stored) const {
        if (mirrors_x) p.x = stored.width - 1 - p.x;
        if (mirrors_y) p.y = stored.height - 1 - p.y;
        return transposes ? Point{p.y, p.x} : p;
    }

    bool mirrors_x = false;
    bool mirrors_y = false;
    bool transposes = false;  ///< After the mirroring.
};

/// Refuses a picture with no pixels, or with more than the largest maze has tiles.
Status check_picture_size(std::uint32_t width, std::uint32_t height);

/// The system's image codecs. Safe to call from any thread.
class PictureCodec {
public:
    virtual ~PictureCodec() = default;

    /// Gives the picture as it is displayed. Refuses one past the size limit before decoding it.
    /// The error is "picture.unknown" if no codec knows the bytes.
    virtual Result<Picture> decode(std::string_view bytes, Progress& progress) = 0;
    virtual Result<std::string> encode_png(const Picture& picture, Progress& progress) = 0;
    /// From pixels 0xXXRRGGBB, row by row from the top.
    virtual Result<std::string> encode_colour_png(Size size,
                                                  std::span<const std::uint32_t> pixels) = 0;
};

}  // namespace warren
