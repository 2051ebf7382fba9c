#pragma once

#include <array>

#include "warren/base/progress.hpp"
#include "warren/vision/plane.hpp"

namespace warren::vision {

/// Red, green and blue.
using Channels = std::array<float, 3>;

/// The channels of a colour as it looks on white, from 0 to 255.
inline Channels channels_of(std::uint32_t colour) {
    const float opacity = static_cast<float>(colour >> 24) * (1.0F / 255);
    const auto on_white = [&](int shift) {
        return 255 - static_cast<float>(~colour >> shift & 255) * opacity;
    };
    return {on_white(16), on_white(8), on_white(0)};
}

std::uint32_t colour_of(Channels channels);

/// Part of a picture, with each square of `scale` pixels a side averaged into one.
Colours shrunk(const Colours& picture, Box part, int scale, Progress& progress);

/// Where there are lines, the share of the picture that is dark. Walls are seldom the larger part.
double dark_share(const Colours& picture);

/// How far each pixel is from the bare paper about it, whatever the light and the paper's colour.
class Ink {
public:
    /// The picture must outlive this.
    Ink(const Colours& picture, bool light_walls, int blur, Progress& progress);

    const Colours& picture() const { return picture_; }

    /// The share of each channel that the ink takes from the paper.
    Channels tint_at(Point p) const {
        constexpr float darkest_paper = 60;  // In darker places noise would be magnified into ink.
        const Point block{p.x / block_, p.y / block_};
        const Channels paper = is_edge_[block] != 0 ? paper_on_edge(p, block) : paper_[block];
        const Channels seen = seen_at(p);
        const auto taken = [&](int c) {
            return (paper[c] - seen[c]) / std::max(paper[c], darkest_paper);
        };
        return {taken(0), taken(1), taken(2)};
    }

    /// As a share of the usual ink. Zero beyond the picture.
    double strength_at(Point p) const { return strength_.at(p) / usual_; }

    /// The pixels that are stronger than this share of the usual ink.
    Mask stronger_than(double share) const;

    /// The share below which the grain of the paper would pass for ink.
    double grain() const { return grain_; }

private:
    /// Light walls are read as the dark ones of the negative.
    Channels seen_at(Point p) const {
        const auto [red, green, blue] = channels_of(picture_[p]);
        if (light_walls_) return {255 - red, 255 - green, 255 - blue};
        return {red, green, blue};
    }

    Channels paper_on_edge(Point p, Point block) const;
    void find_paper(Progress& progress);
    void measure_strength();

    const Colours& picture_;
    bool light_walls_;
    int block_;
    Plane<Channels> paper_;      ///< For each block, the darkest that its paper may be.
    Plane<Channels> lit_paper_;  ///< And the lightest.
    Mask is_edge_;               ///< Where those differ, as at the edge of a shadow.
    Plane<std::uint8_t> strength_;
    double usual_ = 0;
    double grain_ = 0;
};

}  // namespace warren::vision
