#pragma once

#include <compare>
#include <map>
#include <memory>

#include "drawing/spot.hpp"
#include "warren/app/canvas.hpp"
#include "warren/app/pixels.hpp"

namespace warren {

/// Averages when shrinking and interpolates when growing.
Image scaled(const Image& image, Size size);

Image mirrored(const Image& image);

/// A square picture that points up, turned to point that way.
Image turned(const Image& image, Direction direction);

/// A square picture, turned clockwise by that many radians.
Image rotated(const Image& image, double angle);

/// The picture's shape, in one colour.
Image silhouette(const Image& image, Pixel colour);

// These stay inside the target.
void copy_image(PixelView target, Point to, const Image& image, Rect source);
void blend_image(PixelView target, Point to, const Image& image, double opacity = 1);

/// A bitmap of the .rc, and how it is to be shown.
struct Sprite {
    Art art{};
    Direction pointing = Direction::up;
    bool mirrored = false;
    Pixel single_colour = 0;  ///< If not 0, only its shape is drawn.

    auto operator<=>(const Sprite&) const = default;
};

/// Scales each sprite once for each size, so that a frame only copies.
class Sprites {
public:
    explicit Sprites(Canvas& canvas) : canvas_(canvas) {}

    const Image& original(Art art);

    /// Made anew on each call, for those who keep their own.
    Image image(Sprite sprite, int side);

    void draw(Sprite sprite, Point centre, int side, double opacity = 1);

private:
    Canvas& canvas_;
    std::map<Art, Image> originals_;
    std::map<std::pair<Sprite, int>, std::unique_ptr<Bitmap>> sized_;
};

}  // namespace warren
