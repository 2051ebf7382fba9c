#pragma once

#include <memory>
#include <vector>

#include "warren/app/canvas.hpp"

namespace warren {

/// A part of the frame, and where its pixels are.
struct FramePatch {
    Rect area;
    std::shared_ptr<Bitmap> lender;  ///< Null if the frame itself holds them.
    Point offset;                    ///< From the area to its pixels.
};

/// Divides the frame into patches, so that pixels which are only lent to it can go from their own
/// bitmap straight to the window.
class Patchwork {
public:
    explicit Patchwork(Size frame = {}) : patches_{{Rect::at({}, frame)}} {}

    const std::vector<FramePatch>& patches() const { return patches_; }

    /// Replaces whatever was there.
    void lay(FramePatch patch);

    /// Gives the area to the frame, and returns the lent parts that must now be copied into it.
    std::vector<FramePatch> reclaim(Rect area);

private:
    /// Takes the area out of each patch that `wanted` picks, and returns the parts taken.
    std::vector<FramePatch> cut_out(Rect area, bool (*wanted)(const FramePatch&));

    std::vector<FramePatch> patches_;
};

}  // namespace warren
