#pragma once

#include <map>
#include <optional>
#include <string>

#include "handle.hpp"
#include "patchwork.hpp"
#include "rects.hpp"
#include "warren/app/canvas.hpp"

namespace warren {

/// A top-down 32-bit DIB section in a memory DC of its own, so that both GDI and our own code can
/// draw on it. Throws std::bad_alloc if Windows has no room for it.
class Dib final : public Bitmap {
public:
    explicit Dib(Size size);

    HDC dc() const { return dc_.get(); }
    Size size() const { return size_; }
    PixelView pixels() override;

private:
    Size size_;
    void* bits_ = nullptr;
    OwnedDc dc_;
    GdiObject<HBITMAP> bitmap_;
    Selection selection_;
};

/// The frame in a memory DC, less the parts that are lent to it.
class GdiCanvas final : public Canvas {
public:
    GdiCanvas() { resize({1, 1}); }

    /// Loses the picture.
    void resize(Size size);
    void show_on(HDC target, Rect area);

    Image load(Art art) override;
    std::unique_ptr<Bitmap> make_bitmap(Size size) override;
    Rect clip() const override { return clip_; }
    void set_clip(Rect area) override;
    void fill(Rect area, Pixel opaque_colour) override;
    void copy(Bitmap& bitmap, Rect source, Point to) override;
    void lend(const std::shared_ptr<Bitmap>& bitmap, Rect source, Point to) override;
    void blend(Bitmap& bitmap, Point to, double opacity) override;
    void write(std::string_view text, Point baseline, Font font, Pixel colour) override;
    int width_of(std::string_view text, Font font) override;
    PixelView pixels_for(Rect area) override;

private:
    struct Face {
        GdiObject<HFONT> font;
        std::map<std::string, int, std::less<>> widths;
    };

    Face& face_of(Font font);
    void copy_patch(const FramePatch& patch, Rect area, HDC target) const;
    /// The frame's DC, with that area of it ready to be drawn on.
    HDC dc_for(Rect area);

    std::optional<Dib> frame_;
    Patchwork patchwork_;
    Rect clip_;
    std::map<Font, Face> faces_;
};

COLORREF to_colorref(Pixel pixel);
GdiObject<HFONT> create_font(Font font);

}  // namespace warren
