#pragma once

#include "handle.hpp"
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

}  // namespace warren
