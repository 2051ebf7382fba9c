#pragma once

#include <cmath>

#include "warren/app/events.hpp"
#include "warren/app/rect.hpp"

namespace warren {

inline constexpr Size design_size{960, 640};

/// Screens are laid out in units, of which every window has at least design_size.
class Viewport {
public:
    explicit Viewport(const Resize& window)
        : pixels_{std::max(window.pixels.width, 1), std::max(window.pixels.height, 1)} {
        const double fit = std::min(static_cast<double>(pixels_.width) / design_size.width,
                                    static_cast<double>(pixels_.height) / design_size.height);
        // In steps, so that dragging the frame does not rescale the art at every pixel.
        scale_ = std::max(std::floor(std::min(fit, 1.5 * window.display_scale) * 16), 1.0) / 16;
    }

    double scale() const { return scale_; }
    Rect pixels() const { return Rect::at({}, pixels_); }
    Rect units() const {
        return {0, 0, static_cast<int>(std::ceil(pixels_.width / scale_)),
                static_cast<int>(std::ceil(pixels_.height / scale_))};
    }

    int to_pixels(double length) const { return static_cast<int>(std::lround(length * scale_)); }
    Point to_pixels(Point p) const { return {to_pixels(p.x), to_pixels(p.y)}; }
    Rect to_pixels(Rect area) const {
        const Point corner = to_pixels(area.corner());
        return Rect::at(corner,
                        {to_pixels(area.right()) - corner.x, to_pixels(area.bottom()) - corner.y});
    }

    int to_units(int length) const { return static_cast<int>(std::ceil(length / scale_)); }
    Point to_units(Point pixel) const { return {to_units(pixel.x), to_units(pixel.y)}; }

    Rect to_units(Rect area) const {
        return Rect::at(to_units(area.corner()), {to_units(area.width), to_units(area.height)});
    }

private:
    Size pixels_;
    double scale_;
};

}  // namespace warren
