#pragma once

#include <compare>
#include <memory>
#include <string_view>

#include "warren/app/art.hpp"
#include "warren/app/pixels.hpp"
#include "warren/base/text.hpp"

namespace warren {

struct Font {
    int height = 0;
    bool bold = false;
    Language language = Language::english;
    auto operator<=>(const Font&) const = default;
};

/// Pixels that the canvas which made them can copy quickly.
class Bitmap {
public:
    virtual ~Bitmap() = default;
    virtual PixelView pixels() = 0;
};

/// The frame being drawn. Everything is in pixels, and everything but pixels_for() obeys the clip.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual Image load(Art art) = 0;
    virtual std::unique_ptr<Bitmap> make_bitmap(Size size) = 0;

    virtual Rect clip() const = 0;
    virtual void set_clip(Rect area) = 0;

    virtual void fill(Rect area, Pixel opaque_colour) = 0;
    virtual void copy(Bitmap& bitmap, Rect source, Point to) = 0;
    /// A copy that may be put off until the frame is shown, which spares copying a board twice. So
    /// the source must keep its look until that part of the frame is drawn again.
    virtual void lend(const std::shared_ptr<Bitmap>& bitmap, Rect source, Point to) {
        copy(*bitmap, source, to);
    }
    virtual void blend(Bitmap& bitmap, Point to, double opacity) = 0;

    virtual void write(std::string_view text, Point baseline, Font font, Pixel colour) = 0;
    virtual int width_of(std::string_view text, Font font) = 0;

    /// For the smooth-edged shapes that GDI lacks. It is the whole frame, but only that area of it
    /// may be read or written.
    virtual PixelView pixels_for(Rect area) = 0;
};

}  // namespace warren
