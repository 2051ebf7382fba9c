#pragma once

#include "drawing/spot.hpp"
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

}  // namespace warren
