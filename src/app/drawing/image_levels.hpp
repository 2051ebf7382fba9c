#pragma once

#include <span>
#include <vector>

#include "drawing/spot.hpp"
#include "warren/app/pixels.hpp"

namespace warren {

/// Averages each square of `step` pixels, which are not premultiplied, and lays it on white.
Image reduced_on_white(Size size, std::span<const std::uint32_t> colours, int step);

/// The least step that leaves no more pixels than that.
int step_to_fit(Size size, std::size_t most_pixels);

/// An opaque image with ever smaller halves, so that showing it costs the same at any zoom.
class ImageLevels {
public:
    explicit ImageLevels(Image image);

    /// The image's top left corner goes to `corner` of the target, and the rest is `ground`.
    void draw(PixelView target, Spot corner, double scale, Pixel ground) const;

private:
    std::vector<Image> levels_;
};

}  // namespace warren
