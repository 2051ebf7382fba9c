#include "drawing/darkness.hpp"

#include <array>
#include <vector>

#include "drawing/hedge_shading.hpp"

namespace warren {
namespace {

constexpr int full_light = 255;
/// Plainly dimmer than the far end of the lantern's light, and still easy to read.
constexpr double remembered_light = 0.4;

/// For each amount of light, what is laid over the board: night, then moonlight, then a warm glow.
const std::array<Pixel, full_light + 1>& night_veils() {
    static const auto veils = [] {
        std::array<Pixel, full_light + 1> made{};
        for (int level = 0; level <= full_light; ++level) {
            const double light = static_cast<double>(level) / full_light;
            const double warmth = std::max(light - remembered_light, 0.0) / (1 - remembered_light);
            const Pixel night = mixed(unseen_colour, rgb(0x101E52), light / remembered_light);
            made[level] = over(faded(rgb(0xFFB43C), 0.2 * warmth), faded(night, 1 - light));
        }
        return made;
    }();
    return veils;
}

/// The light at points some pixels apart. They lie still on the board, so that no edge shimmers
/// as it scrolls.
class LightLattice {
public:
    LightLattice(const Camera& camera, Rect area)
        : camera_(camera),
          // Four points or more to a tile, where it has the pixels.
          shift_(camera.tile() >= 32 ? 3 : (camera.tile() >= 16 ? 2 : 1)),
          corner_{area.x - wrapped(area.x - camera.origin().x, 1 << shift_),
                  area.y - wrapped(area.y - camera.origin().y, 1 << shift_)},
          size_{((area.right() - corner_.x) >> shift_) + 2,
                ((area.bottom() - corner_.y) >> shift_) + 2},
          levels_(size_.area()) {}

    void add(const SeenPatch& patch, Lantern lantern) {
        const Spot from = place_of(patch.from);
        const Spot line = place_of(patch.to) - from;
        const double reach = patch.reach * camera_.tile() / (1 << shift_);
        const double range = lantern.range * camera_.tile() / (1 << shift_);
        const Spot flame = place_of(lantern.spot);
        const double squared = std::max(line.x * line.x + line.y * line.y, 1e-9);
        const Spot half{std::abs(line.x) / 2 + reach + 1, std::abs(line.y) / 2 + reach + 1};
        const Point extent = (half * 2).rounded();
        const Rect near = Rect::at((from + line * 0.5 - half).rounded(), {extent.x, extent.y})
                              .overlap(Rect::at({}, size_));
        for (int y = near.y; y < near.bottom(); ++y) {
            for (int x = near.x; x < near.right(); ++x) {
                const Spot here = Spot::of({x, y}) - from;
                const double along = (here.x * line.x + here.y * line.y) / squared;
                const double away = (here - line * std::clamp(along, 0.0, 1.0)).length() / reach;
                if (away >= 1) continue;
                double light = remembered_light;
                if (patch.lit > 0) {
                    const double far = std::min((here + from - flame).length() / range, 1.0);
                    light += (1 - light) * patch.lit * (1 - 0.8 * far);
                }
                std::uint8_t& level = levels_[size_.index_of({x, y})];
                level = std::max(level, static_cast<std::uint8_t>(full_light * light *
                                                                  insideness(away - 0.75, 0.5)));
            }
        }
    }

    /// Darkens the pixels from `left` up to `right` of one row.
    void darken(Pixel* row, int y, int left, int right) const {
        const auto& veils = night_veils();
        const int side = 1 << shift_;
        const int down = (y - corner_.y) & (side - 1);
        const std::uint8_t* const above = &levels_[size_.index_of({0, (y - corner_.y) >> shift_})];
        const auto level_at = [&](int column) {
            return above[column] * (side - down) + above[column + size_.width] * down;
        };
        for (int x = left; x < right;) {
            const int column = (x - corner_.x) >> shift_;
            const int start = corner_.x + (column << shift_);
            const int end = std::min(start + side, right);
            const int first = level_at(column);
            const int rise = level_at(column + 1) - first;
            if (first == 0 && rise == 0) {
                for (; x < end; ++x) row[x] = unseen_colour;
            }
            for (; x < end; ++x) {
                row[x] = over(veils[(first * side + rise * (x - start)) >> 2 * shift_], row[x]);
            }
        }
    }

private:
    Spot place_of(Spot spot) const {
        const Spot pixel = Spot::of(camera_.origin()) + (spot + Spot{0.5, 0.5}) * camera_.tile();
        return (pixel - Spot::of(corner_)) * (1.0 / (1 << shift_));
    }

    const Camera& camera_;
    int shift_;
    Point corner_;
    Size size_;
    std::vector<std::uint8_t> levels_;
};

}  // namespace

void draw_darkness(Canvas& canvas, const Camera& camera, Lantern lantern,
                   std::span<const SeenPatch> patches) {
    const PixelView pixels = canvas.pixels_for(camera.view());
    const Rect area = camera.view().overlap(canvas.clip()).overlap(pixels.bounds());
    if (area.empty()) return;
    LightLattice lattice(camera, area);
    for (const SeenPatch& patch : patches) lattice.add(patch, lantern);
    for (int y = area.y; y < area.bottom(); ++y) {
        lattice.darken(pixels.row(y), y, area.x, area.right());
    }
}

}  // namespace warren
