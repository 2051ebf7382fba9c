#pragma once

#include <map>
#include <optional>
#include <vector>

#include "drawing/garden_tiles.hpp"

namespace warren {

constexpr Pixel mean_of(Pixel a, Pixel b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F);
}

/// A square picture whose side is a power of two, with copies of half, a quarter and so on of
/// that, so that what is far away does not shimmer.
class Texture {
public:
    explicit Texture(Image picture);

    /// The power of two that is the side of the copy to show across that many pixels.
    int power_for(double pixels) const;
    /// Row by row. Every texture keeps the copy of a given power at the same offset.
    const Pixel* texels() const { return texels_.data(); }
    static std::size_t offset_of(int power) { return ((std::size_t{1} << 2 * power) - 1) / 3; }

private:
    int power_;
    std::vector<Pixel> texels_;
};

/// All that decides how a tile of the path looks from inside.
struct PathLook {
    unsigned hedges = 0;  ///< A bit for each of the 3×3 tiles round it, in reading order.
    Mark mark = Mark::none;
    std::optional<Direction> hint;
    bool burrow = false;

    auto operator<=>(const PathLook&) const = default;
};

/// The share of a hedge's height, from its top, in which the sky shows between the leaves.
inline constexpr double hedge_fringe = 0.09;

/// The pictures of the first-person view in one theme, each made when it is first asked for.
class InsideArt {
public:
    explicit InsideArt(Sprites& sprites) : sprites_(sprites) {}

    /// Comes before each frame. What was asked for earlier may be gone after it.
    void prepare(const Palette& palette);

    /// A hedge's face, perhaps in flower. It lies on its side, so that each strip of it is a row.
    const Texture& hedge(std::optional<Art> flowers);
    const Texture& path(PathLook look);
    const Texture& figure(Sprite sprite);

    /// All round the horizon from the north, `round` pixels long and then on for one more view.
    const Image& sky(Size view, int round);
    /// The colour into which things fade with distance.
    Pixel haze() const;
    /// Somewhere to paint, kept from one frame to the next.
    Image& frame(Size size);

private:
    Image bare_path(unsigned hedges);

    Sprites& sprites_;
    const Palette* palette_ = nullptr;
    Image leaves_;
    Image sand_;
    Image frame_;
    Image sky_;
    int sky_round_ = 0;
    std::map<std::optional<Art>, Texture> hedges_;
    std::map<PathLook, Texture> paths_;
    std::map<Sprite, Texture> figures_;
    std::map<Sprite, Image> decals_;
};

}  // namespace warren
