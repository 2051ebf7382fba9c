#include "gdi_canvas.hpp"

#include <cassert>
#include <new>

#include "unicode.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

HBITMAP create_section(Size size, void** bits) {
    const BITMAPINFO format{{.biSize = sizeof(BITMAPINFOHEADER),
                             .biWidth = size.width,
                             .biHeight = -size.height,
                             .biPlanes = 1,
                             .biBitCount = 32,
                             .biCompression = BI_RGB}};
    return CreateDIBSection(nullptr, &format, DIB_RGB_COLORS, bits, nullptr, 0);
}

}  // namespace

Dib::Dib(Size size)
    : size_{std::max(size.width, 1), std::max(size.height, 1)},
      dc_(CreateCompatibleDC(nullptr)),
      bitmap_(create_section(size_, &bits_)),
      selection_(dc_.get(), bitmap_.get()) {
    if (!dc_ || !bitmap_) throw std::bad_alloc();
}

PixelView Dib::pixels() {
    // GDI batches its calls, and they must land before the bits are touched.
    GdiFlush();
    return {static_cast<Pixel*>(bits_), size_, size_.width};
}

COLORREF to_colorref(Pixel pixel) {
    return RGB(pixel >> 16 & 0xFF, pixel >> 8 & 0xFF, pixel & 0xFF);
}

GdiObject<HFONT> create_font(Font font) {
    const wchar_t* const family =
        font.language == Language::chinese ? L"Microsoft YaHei UI" : L"Segoe UI";
    return GdiObject<HFONT>(CreateFontW(-font.height, 0, 0, 0, font.bold ? FW_BOLD : FW_NORMAL,
                                        FALSE, FALSE, FALSE, DEFAULT_CHARSET, OUT_DEFAULT_PRECIS,
                                        CLIP_DEFAULT_PRECIS, CLEARTYPE_QUALITY,
                                        DEFAULT_PITCH | FF_SWISS, family));
}

void GdiCanvas::resize(Size size) {
    frame_.emplace(size);
    patchwork_ = Patchwork(size);
    SetBkMode(frame_->dc(), TRANSPARENT);
    SetTextAlign(frame_->dc(), TA_LEFT | TA_BASELINE);
    set_clip(Rect::at({}, size));
}

void GdiCanvas::show_on(HDC target, Rect area) {
    for (const FramePatch& patch : patchwork_.patches())
        copy_patch(patch, patch.area.overlap(area), target);
}

void GdiCanvas::copy_patch(const FramePatch& patch, Rect area, HDC target) const {
    if (area.empty()) return;
    const Dib& source = patch.lender ? static_cast<Dib&>(*patch.lender) : *frame_;
    const Point from = area.corner() + patch.offset;
    BitBlt(target, area.x, area.y, area.width, area.height, source.dc(), from.x, from.y, SRCCOPY);
}

HDC GdiCanvas::dc_for(Rect area) {
    for (const FramePatch& lent : patchwork_.reclaim(area))
        copy_patch(lent, lent.area, frame_->dc());
    return frame_->dc();
}

PixelView GdiCanvas::pixels_for(Rect area) {
    dc_for(area.overlap(Rect::at({}, frame_->size())));
    return frame_->pixels();
}

Image GdiCanvas::load(Art art) {
    const std::wstring name = widen(name_in(art_names, art));
    const GdiObject<HBITMAP> bitmap(static_cast<HBITMAP>(LoadImageW(
        GetModuleHandleW(nullptr), name.c_str(), IMAGE_BITMAP, 0, 0, LR_CREATEDIBSECTION)));
    BITMAP loaded{};
    if (GetObjectW(bitmap.get(), sizeof loaded, &loaded) == 0) throw std::bad_alloc();
    assert(loaded.bmBitsPixel == 32);

    // The rows come bottom first, and LoadImage does not multiply by the alpha.
    Image image({loaded.bmWidth, loaded.bmHeight});
    const auto* source = static_cast<const Pixel*>(loaded.bmBits);
    for (int y = image.size.height; y-- > 0;) {
        for (int x = 0; x < image.size.width; ++x, ++source) {
            const Pixel alpha = *source >> 24;
            image.at(x, y) = alpha << 24 | weighted(*source & 0xFFFFFF, alpha + 1);
        }
    }
    return image;
}

std::unique_ptr<Bitmap> GdiCanvas::make_bitmap(Size size) {
    return std::make_unique<Dib>(size);
}

// Each call is cut to the clip here, since a clip region would be a GDI object made per frame.
void GdiCanvas::set_clip(Rect area) {
    clip_ = area.overlap(Rect::at({}, frame_->size()));
}

void GdiCanvas::fill(Rect area, Pixel opaque_colour) {
    area = area.overlap(clip_);
    if (area.empty()) return;
    const RECT shown = to_win32(area);
    SetDCBrushColor(frame_->dc(), to_colorref(opaque_colour));
    FillRect(dc_for(area), &shown, static_cast<HBRUSH>(GetStockObject(DC_BRUSH)));
}

void GdiCanvas::copy(Bitmap& bitmap, Rect source, Point to) {
    const Rect shown = Rect::at(to, source.size()).overlap(clip_);
    if (shown.empty()) return;
    const Point from = source.corner() + shown.corner() - to;
    BitBlt(dc_for(shown), shown.x, shown.y, shown.width, shown.height,
           static_cast<Dib&>(bitmap).dc(), from.x, from.y, SRCCOPY);
}

void GdiCanvas::lend(const std::shared_ptr<Bitmap>& bitmap, Rect source, Point to) {
    patchwork_.lay({Rect::at(to, source.size()).overlap(clip_), bitmap, source.corner() - to});
}

void GdiCanvas::blend(Bitmap& bitmap, Point to, double opacity) {
    const Dib& source = static_cast<Dib&>(bitmap);
    const Rect shown = Rect::at(to, source.size()).overlap(clip_);
    if (shown.empty()) return;
    const Point from = shown.corner() - to;
    const BLENDFUNCTION how{AC_SRC_OVER, 0, static_cast<BYTE>(opacity * 255), AC_SRC_ALPHA};
    AlphaBlend(dc_for(shown), shown.x, shown.y, shown.width, shown.height, source.dc(), from.x,
               from.y, shown.width, shown.height, how);
}

GdiCanvas::Face& GdiCanvas::face_of(Font font) {
    // Resizing leaves old sizes behind; no one frame needs this many.
    constexpr std::size_t most_kept = 64;
    if (faces_.size() >= most_kept && !faces_.contains(font)) faces_.clear();
    Face& face = faces_[font];
    if (!face.font) face.font = create_font(font);
    return face;
}

void GdiCanvas::write(std::string_view text, Point baseline, Font font, Pixel colour) {
    const Rect line{baseline.x, baseline.y - font.height, width_of(text, font), font.height};
    const Rect shown = line.inset(-font.height / 2).overlap(clip_);
    if (shown.empty()) return;
    const std::wstring wide = widen(text);
    const RECT bounds = to_win32(shown);
    const Selection selected(frame_->dc(), face_of(font).font.get());
    SetTextColor(frame_->dc(), to_colorref(colour));
    ExtTextOutW(dc_for(shown), baseline.x, baseline.y, ETO_CLIPPED, &bounds, wide.data(),
                static_cast<UINT>(wide.size()), nullptr);
}

int GdiCanvas::width_of(std::string_view text, Font font) {
    constexpr std::size_t most_kept = 1024;
    Face& face = face_of(font);
    if (const auto known = face.widths.find(text); known != face.widths.end()) return known->second;
    const std::wstring wide = widen(text);
    const Selection selected(frame_->dc(), face.font.get());
    SIZE extent{};
    GetTextExtentPoint32W(frame_->dc(), wide.data(), static_cast<int>(wide.size()), &extent);
    if (face.widths.size() >= most_kept) face.widths.clear();
    face.widths.emplace(text, extent.cx);
    return extent.cx;
}

}  // namespace warren
