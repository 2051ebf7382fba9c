#pragma once

#include "drawing/spot.hpp"
#include "warren/app/canvas.hpp"

namespace warren {

/// Smooth-edged, see-through shapes, which GDI cannot draw. In pixels.
class Shapes {
public:
    explicit Shapes(PixelView target) : target_(target), clip_(target.bounds()) {}
    explicit Shapes(Canvas& canvas)
        : canvas_(&canvas),
          target_(canvas.pixels_for({})),
          clip_(canvas.clip().overlap(target_.bounds())) {}

    void box(Rect area, Pixel colour) const;

    /// The edge fades over `softness` pixels, so a large one makes a shadow.
    void rounded(Rect area, double radius, Pixel colour, double softness = 1) const;

    /// The line lies inside the area.
    void outline(Rect area, double radius, double thickness, Pixel colour) const;

    void disc(Spot centre, double radius, Pixel colour) const;
    void ring(Spot centre, double radius, double thickness, Pixel colour) const;

    /// The part of a disc that lies within a rounded rectangle.
    void ripple(Rect area, double corner_radius, Spot centre, double radius, Pixel colour) const;

    /// With round ends.
    void line(Spot from, Spot to, double thickness, Pixel colour) const;

    /// An open arrowhead whose tip lies `heading` away from the centre.
    void chevron(Spot centre, Spot heading, double thickness, Pixel colour) const;

    void image(const Image& picture, Point corner, double opacity = 1) const;

private:
    /// The same, but confined to these bounds, whose pixels are then ready to be drawn on.
    Shapes within(Rect bounds) const;

    /// Fills where `distance` from the shape's edge is negative.
    template <typename Distance>
    void fill(Rect bounds, Pixel colour, double softness, Distance distance) const;

    Canvas* canvas_ = nullptr;  ///< If the pixels have yet to be asked for.
    PixelView target_;
    Rect clip_;
};

}  // namespace warren
