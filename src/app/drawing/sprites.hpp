#pragma once

#include <compare>
#include <map>
#include <memory>

#include "warren/app/canvas.hpp"

namespace warren {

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
