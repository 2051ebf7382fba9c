#include "dib.hpp"

#include <new>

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

}  // namespace warren
