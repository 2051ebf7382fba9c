#include "patchwork.hpp"

#include <utility>

namespace warren {
namespace {

/// Small things that lie close together then share a patch, and each patch costs a BitBlt.
Rect in_whole_blocks(Rect area) {
    constexpr int block = 64;
    const Point corner{area.x / block * block, area.y / block * block};
    const auto rounded_up = [](int length) { return (length + block - 1) / block * block; };
    return Rect::at(corner,
                    {rounded_up(area.right() - corner.x), rounded_up(area.bottom() - corner.y)});
}

}  // namespace

void Patchwork::lay(FramePatch patch) {
    if (patch.area.empty()) return;
    cut_out(patch.area, [](const FramePatch&) { return true; });
    patches_.push_back(std::move(patch));
}

std::vector<FramePatch> Patchwork::reclaim(Rect area) {
    if (area.empty()) return {};
    std::vector<FramePatch> lent = cut_out(
        in_whole_blocks(area), [](const FramePatch& patch) { return patch.lender != nullptr; });
    for (const FramePatch& patch : lent) patches_.push_back({patch.area});
    return lent;
}

std::vector<FramePatch> Patchwork::cut_out(Rect area, bool (*wanted)(const FramePatch&)) {
    std::vector<FramePatch> taken;
    for (std::size_t index = patches_.size(); index-- > 0;) {
        const Rect part = patches_[index].area.overlap(area);
        if (part.empty() || !wanted(patches_[index])) continue;
        std::swap(patches_[index], patches_.back());
        auto [rest, lender, offset] = std::move(patches_.back());
        patches_.pop_back();
        // Above and below come first, since long rows are copied fastest.
        for (const Rect kept :
             {rest.cut_top(part.y - rest.y), rest.cut_bottom(rest.bottom() - part.bottom()),
              rest.cut_left(part.x - rest.x), rest.cut_right(rest.right() - part.right())}) {
            if (!kept.empty()) patches_.push_back({kept, lender, offset});
        }
        taken.push_back({part, lender, offset});
    }
    return taken;
}

}  // namespace warren
