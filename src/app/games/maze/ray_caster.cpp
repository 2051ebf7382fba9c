#include "games/maze/ray_caster.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

namespace warren {
namespace {

constexpr double eye_height = 0.52;

/// Places on a texture are counted in 65536ths.
constexpr int fraction_bits = 16;
constexpr double fixed_one = 1 << fraction_bits;

/// The tiles in range fit a table of this side, at their own places modulo it.
constexpr unsigned table_side = 64;
static_assert(table_side > 2 * haze_range + 2);

/// What the light and the air between do to a colour.
struct Tint {
    Tint() = default;
    Tint(double light, double depth, Pixel haze) {
        const double hazy = std::clamp((depth - 1.5) / (haze_range - 1.5), 0.0, 1.0);
        weight = static_cast<std::uint32_t>(256 * light * (1 - hazy));
        air = faded(haze, hazy) | 0xFF000000;
    }

    Pixel of(Pixel texel) const {
        const Pixel red_blue = (texel & 0xFF00FF) * weight & 0xFF00FF00;
        return ((red_blue | ((texel & 0xFF00) * weight & 0xFF0000)) >> 8) + air;
    }

    std::uint32_t weight = 0;
    Pixel air = 0;
};

/// The strip of hedge that one column of pixels shows, as the inner loops want it.
struct HedgeStrip {
    const Pixel* texels = nullptr;  ///< The top of its column of the texture.
    std::uint32_t first = 0;        ///< Where on the texture the view's top row would be.
    std::uint32_t step = 0;
    Tint tint;

    Pixel texel(int y) const { return texels[(first + step * y) >> fraction_bits]; }
};

/// Columns are painted this many at a time, row by row: few enough that their strips stay in the
/// processor's nearest cache, and that most of their rows are nothing but hedge.
constexpr int band_width = 64;

/// Paints those rows, which are most of a frame. The tints are spread out to a byte each, so that
/// the compiler works on many at once.
void paint_solid_rows(PixelView band, int top, int foot, const HedgeStrip* strips) {
    constexpr std::size_t bytes = band_width * sizeof(Pixel);
    std::array<std::uint16_t, bytes> weights{};
    std::array<std::uint8_t, bytes> air{};
    for (std::size_t i = 0; i < bytes; ++i) {
        const Tint tint = strips[i / sizeof(Pixel)].tint;
        weights[i] = static_cast<std::uint16_t>(tint.weight);
        air[i] =
            std::bit_cast<std::array<std::uint8_t, sizeof(Pixel)>>(tint.air)[i % sizeof(Pixel)];
    }
    std::array<Pixel, band_width> texels{};
    auto* const levels = reinterpret_cast<std::uint8_t*>(texels.data());
    for (int y = top; y < foot; ++y) {
        for (int x = 0; x < band_width; ++x) texels[x] = strips[x].texel(y);
        for (std::size_t i = 0; i < bytes; ++i) {
            const auto dimmed = static_cast<std::uint16_t>(levels[i] * weights[i]);
            levels[i] = static_cast<std::uint8_t>((dimmed >> 8) + air[i]);
        }
        for (int x = 0; x < band_width; ++x) band.row(y)[x] = texels[x] | 0xFF000000;
    }
}

/// Where a strip lies: its rows are from `fringe` up to `foot`, and opaque from `top`.
struct StripRows {
    int fringe = 0;
    int top = 0;
    int foot = 0;
    double depth = haze_range;
};

/// What the path looks like along one row of pixels. Places are in 65536ths of a tile.
struct PathRow {
    Tint tint;
    int power = 0;  ///< Of the texture's copy.
    std::uint32_t u = 0, v = 0;
    std::uint32_t across = 0, down = 0;  ///< From one pixel to the next.
};

struct RayHit {
    Point tile;
    double depth = 0;  ///< Along the line of sight, not the ray, so that hedges stay straight.
    bool runs_down = false;  ///< Whether the face runs up and down the map.
};

class RayCaster {
public:
    RayCaster(PixelView target, InsideArt& art, const InsideScene& scene)
        : target_(target),
          view_(target.size),
          art_(art),
          scene_(scene),
          horizon_(view_.height / 2),
          // Wide enough to show the openings on both sides of the rabbit's own tile.
          focal_(std::max(std::min(view_.height * 0.62, view_.width * 0.5), 1.0)),
          ahead_{std::sin(scene.bearing * std::numbers::pi / 2),
                 -std::cos(scene.bearing * std::numbers::pi / 2)},
          right_{-ahead_.y, ahead_.x},
          eye_(scene.eye + Spot{0.5, 0.5}),
          haze_(art.haze()),
          under_hedge_(art.path({.hedges = 0b111'111'111})),
          paths_(table_side * table_side, under_hedge_.texels()),
          strips_(view_.width),
          rows_(view_.width) {}

    void paint() {
        for (int x = 0; x < view_.width; ++x) aim(x);
        for (int y = horizon_; y < view_.height; ++y) path_rows_.push_back(path_row(y));
        const int round = static_cast<int>(focal_ * 2 * std::numbers::pi);
        const Image& sky = art_.sky({view_.width, horizon_}, round);
        const int turned =
            wrapped(static_cast<int>(std::lround(scene_.bearing / 4 * round)), round);
        for (int left = 0; left < view_.width; left += band_width) {
            paint_band(left, std::min(left + band_width, view_.width), sky, turned);
        }
        paint_standees();
    }

private:
    Pixel* row(int y) const { return target_.row(y); }
    Spot ray_at(int x) const { return ahead_ + right_ * ((x + 0.5 - view_.width / 2.0) / focal_); }
    /// The first row whose middle lies below that height at that depth.
    int row_of_height(double height, double depth) const {
        const double y = horizon_ + (eye_height - height) * focal_ / depth;
        return static_cast<int>(std::ceil(std::clamp(y - 0.5, 0.0, 1.0 * view_.height)));
    }
    static std::size_t slot_of(unsigned x, unsigned y) {
        return y % table_side * table_side + x % table_side;
    }

    /// Walks from tile to tile, and notes the path on each.
    std::optional<RayHit> trace(Spot ray) {
        Point tile = scene_.eye.rounded();
        const Point step{ray.x < 0 ? -1 : 1, ray.y < 0 ? -1 : 1};
        const Spot stride{1 / std::max(std::abs(ray.x), 1e-9), 1 / std::max(std::abs(ray.y), 1e-9)};
        Spot next{std::abs(tile.x + (step.x > 0 ? 1 : 0) - eye_.x) * stride.x,
                  std::abs(tile.y + (step.y > 0 ? 1 : 0) - eye_.y) * stride.y};
        const double deepest = haze_range / ray.length();
        while (true) {
            const Pixel*& path = paths_[slot_of(tile.x, tile.y)];
            if (path == under_hedge_.texels()) path = art_.path(scene_.path_at(tile)).texels();
            const bool runs_down = next.x < next.y;
            const double depth = runs_down ? next.x : next.y;
            if (depth > deepest) return std::nullopt;
            tile = tile + (runs_down ? Point{step.x, 0} : Point{0, step.y});
            next = next + (runs_down ? Spot{stride.x, 0} : Spot{0, stride.y});
            if (scene_.grid.is_wall(tile)) return RayHit{tile, std::max(depth, 0.01), runs_down};
        }
    }

    void aim(int x) {
        const Spot ray = ray_at(x);
        const std::optional<RayHit> hit = trace(ray);
        rows_[x] = {horizon_, horizon_, horizon_};
        if (!hit) return;
        const double depth = hit->depth;
        rows_[x] = {row_of_height(1, depth), row_of_height(1 - hedge_fringe, depth),
                    row_of_height(0, depth), depth};

        const Spot place = eye_ + ray * depth;
        const double along = hit->runs_down ? place.y : place.x;
        const double squareness = std::min(std::abs(hit->runs_down ? ray.x : ray.y), 1.0);
        const Texture& texture = art_.hedge(scene_.flowers_at(hit->tile));
        // A face that is seen at a slant is narrow but no shorter, so its copy is a compromise.
        const int power = texture.power_for(focal_ / depth * std::sqrt(squareness));
        const int column = static_cast<int>(along * (1 << power)) & ((1 << power) - 1);
        // A little short of the texture's foot, so that rounding cannot step past it.
        const double scale = ((1 << power) - 0.25) * fixed_one;
        const auto step = static_cast<std::uint32_t>(scale * depth / focal_);
        const int top = rows_[x].fringe;
        const double sunk = 1 - eye_height + (top + 0.5 - horizon_) * depth / focal_;
        // The sun is in the east.
        const double light = hit->runs_down ? (ray.x < 0 ? 1 : 0.72) : (ray.y < 0 ? 0.92 : 0.82);
        strips_[x] = {texture.texels() + Texture::offset_of(power) + (column << power),
                      static_cast<std::uint32_t>(std::max(sunk, 0.0) * scale) - step * top, step,
                      Tint(light, depth, haze_)};
    }

    void paint_band(int left, int right, const Image& sky, int turned) const {
        int top = 0;
        int foot = right - left == band_width ? view_.height : 0;
        int sky_foot = horizon_;
        int path_top = horizon_;
        for (int x = left; x < right; ++x) {
            top = std::max(top, rows_[x].top);
            foot = std::min(foot, rows_[x].foot);
            sky_foot = std::min(sky_foot, rows_[x].top);
            path_top = std::max(path_top, rows_[x].foot);
        }
        if (top < foot) {
            paint_solid_rows({row(0) + left, {band_width, foot}, target_.stride}, top, foot,
                             &strips_[left]);
        }
        for (int y = 0; y < horizon_; ++y) {
            const Pixel* const sky_row = &sky.pixels[sky.size.index_of({turned, y})];
            if (y < sky_foot) {
                std::copy(sky_row + left, sky_row + right, row(y) + left);
            } else if (y < top || y >= foot) {
                paint_upper(y, left, right, sky_row);
            }
        }
        for (int y = horizon_; y < view_.height; ++y) {
            if (y >= path_top) {
                paint_lower<false>(y, left, right);
            } else if (y < top || y >= foot) {
                paint_lower<true>(y, left, right);
            }
        }
    }

    void paint_upper(int y, int left, int right, const Pixel* sky) const {
        Pixel* const pixels = row(y);
        const HedgeStrip* const strips = strips_.data();
        const StripRows* const rows = rows_.data();
        for (int x = left; x < right; ++x) {
            pixels[x] = y < rows[x].top ? sky[x] : strips[x].tint.of(strips[x].texel(y));
        }
    }

    PathRow path_row(int y) const {
        const double depth = std::min(eye_height * focal_ / (y + 0.5 - horizon_), 1.0 * haze_range);
        const auto fixed = [](double tiles) {
            return static_cast<std::uint32_t>(static_cast<std::int64_t>(tiles * fixed_one));
        };
        const Spot start = eye_ + ray_at(0) * depth;
        const Spot stride = right_ * (depth / focal_);
        return {Tint(1, depth, haze_),
                under_hedge_.power_for(focal_ / depth / std::sqrt(depth / eye_height)),
                fixed(start.x),
                fixed(start.y),
                fixed(stride.x),
                fixed(stride.y)};
    }

    template <bool has_hedge>
    void paint_lower(int y, int left, int right) const {
        auto [tint, power, u, v, across, down] = path_rows_[y - horizon_];
        const std::size_t copy = Texture::offset_of(power);
        const int coarse = fraction_bits - power;
        u += across * left;
        v += down * left;

        Pixel* const pixels = row(y);
        const HedgeStrip* const strips = strips_.data();
        const StripRows* const rows = rows_.data();
        const Pixel* const* const paths = paths_.data();
        for (int x = left; x < right; ++x, u += across, v += down) {
            if (has_hedge && y < rows[x].foot) {
                pixels[x] = strips[x].tint.of(strips[x].texel(y));
            } else {
                const Pixel* const path = paths[slot_of(u >> fraction_bits, v >> fraction_bits)];
                pixels[x] = tint.of(
                    path[copy + ((v & 0xFFFF) >> coarse << power) + ((u & 0xFFFF) >> coarse)]);
            }
        }
    }

    static void lay_over(Pixel& below, Pixel texel, Tint tint) {
        const Pixel alpha = texel >> 24;
        if (alpha == 0) return;
        const Pixel tinted = weighted(texel, tint.weight) + weighted(tint.air, alpha);
        below = over((tinted & 0xFFFFFF) | alpha << 24, below);
    }

    void paint_fringes() const {
        for (int x = 0; x < view_.width; ++x) {
            for (int y = rows_[x].fringe; y < rows_[x].top; ++y) {
                lay_over(row(y)[x], strips_[x].texel(y), strips_[x].tint);
            }
        }
    }

    double depth_of(const Standee& standee) const {
        const Spot away = standee.spot - scene_.eye;
        return away.x * ahead_.x + away.y * ahead_.y;
    }

    // From the back. Trees stand behind the hedges' ragged tops, and all else in front of them.
    void paint_standees() const {
        std::vector<Standee> standees = scene_.standees;
        std::ranges::stable_sort(standees, {}, [&](const Standee& one) { return -depth_of(one); });
        const auto is_tree = [](const Standee& standee) { return standee.size > 1; };
        for (const Standee& standee : standees) {
            if (is_tree(standee)) paint_standee(standee, 1 - hedge_fringe);
        }
        paint_fringes();
        for (const Standee& standee : standees) {
            if (!is_tree(standee)) paint_standee(standee, standee.foot);
        }
    }

    /// What is lower than `lowest` is left out.
    void paint_standee(const Standee& standee, double lowest) const {
        constexpr double nearest = 0.45;  // Just past the middle of the rabbit's own tile.
        const double depth = depth_of(standee);
        if (depth < nearest || depth >= haze_range) return;
        const Spot away = standee.spot - scene_.eye;
        const double side = standee.size * focal_ / depth;
        const double aside = (away.x * right_.x + away.y * right_.y) * focal_ / depth;
        const double left = view_.width / 2.0 + aside - side / 2;
        const double top = horizon_ + (eye_height - standee.foot) * focal_ / depth - side;
        int first = std::max(static_cast<int>(std::ceil(left)), 0);
        int last = std::min(static_cast<int>(std::floor(left + side)), view_.width);
        const int start = std::max(static_cast<int>(std::ceil(top)), 0);
        const int end = row_of_height(lowest, depth) - 1;
        const auto shows = [&](int x, int y) { return y < rows_[x].top || depth < rows_[x].depth; };
        const auto narrow_to_shown = [&](int y) {
            while (first < last && !shows(first, y)) ++first;
            while (first < last && !shows(last - 1, y)) --last;
        };
        narrow_to_shown(start);
        if (first >= last || start >= end) return;

        const Texture& texture = art_.figure(standee.sprite);
        const int power = texture.power_for(side);
        const double scale = (1 << power) / side;
        const auto step = static_cast<std::uint32_t>(scale * fixed_one);
        const auto opacity = static_cast<std::uint32_t>(standee.opacity * 256);
        const Tint tint(1, depth, haze_);
        for (int y = start; y < end && first < last; ++y) {
            // A hedge that hides one row hides all below it.
            narrow_to_shown(y);
            const Pixel* const texels = texture.texels() + Texture::offset_of(power) +
                                        (static_cast<int>((y - top) * scale) << power);
            Pixel* const pixels = row(y);
            auto u = static_cast<std::uint32_t>((first - left) * scale * fixed_one);
            for (int x = first; x < last; ++x, u += step) {
                const Pixel texel = texels[u >> fraction_bits];
                if (texel == 0 || !shows(x, y)) continue;
                if (texel >= 0xFF000000 && opacity == 256) {
                    pixels[x] = tint.of(texel);
                } else {
                    lay_over(pixels[x], weighted(texel, opacity), tint);
                }
            }
        }
    }

    PixelView target_;
    Size view_;
    InsideArt& art_;
    const InsideScene& scene_;
    int horizon_;
    double focal_;  ///< The pixels that a tile takes at a depth of one.
    Spot ahead_;
    Spot right_;
    Spot eye_;  ///< From the corner of the first tile.
    Pixel haze_;
    const Texture& under_hedge_;  ///< For the pixel that rounding puts past a hedge's foot.
    std::vector<const Pixel*> paths_;
    std::vector<HedgeStrip> strips_;
    std::vector<StripRows> rows_;
    std::vector<PathRow> path_rows_;  ///< From the horizon down.
};

/// Rows are doubled in runs of a fixed length, which the compiler does several pixels at a time.
constexpr int run_length = 32;

void blend_runs(const Pixel* __restrict one, const Pixel* __restrict other,
                Pixel* __restrict means) {
    for (int i = 0; i < run_length; ++i) means[i] = mean_of(one[i], other[i]);
}

/// Writes twice as many pixels as a run has, each new one the mean of its neighbours.
void stretch_run(const Pixel* __restrict narrow, Pixel* __restrict wide) {
    for (int i = 0; i < run_length; ++i) {
        wide[2 * i] = narrow[i];
        wide[2 * i + 1] = mean_of(narrow[i], narrow[i + 1]);
    }
}

/// Shows the picture at twice its size. It must have two runs of pixels to spare after each row,
/// and one row more than shows.
void copy_doubled(PixelView target, Point corner, Rect area, PixelView picture) {
    std::vector<Pixel> between(picture.stride);
    std::array<Pixel, 2 * run_length> cut{};
    for (int y = area.y; y < area.bottom(); ++y) {
        const Pixel* narrow = picture.row((y - corner.y) / 2);
        if ((y - corner.y) % 2 != 0) {
            for (int x = 0; x + run_length <= picture.stride; x += run_length) {
                blend_runs(narrow + x, narrow + x + picture.stride, &between[x]);
            }
            narrow = between.data();
        }
        Pixel* const row = target.row(y);
        for (int x = area.x - (area.x - corner.x) % 2; x < area.right(); x += 2 * run_length) {
            const int first = std::max(x, area.x);
            const int count = std::min(x + 2 * run_length, area.right()) - first;
            const bool is_whole = count == 2 * run_length;
            stretch_run(narrow + (x - corner.x) / 2, is_whole ? row + x : cut.data());
            if (!is_whole) std::copy_n(&cut[first - x], count, row + first);
        }
    }
}

}  // namespace

void cast_rays(PixelView target, Rect view, Rect area, InsideArt& art, const InsideScene& scene) {
    // About the most that can be cast in the time of three copies of a full-HD frame.
    constexpr std::size_t most_cast = 1'000'000;
    area = area.overlap(view).overlap(target.bounds());
    if (area.empty()) return;
    art.prepare(scene.palette);
    const bool is_halved = view.size().area() > most_cast;
    const Size size = is_halved ? Size{view.width / 2 + 1, view.height / 2 + 1} : view.size();
    Image& frame = art.frame({size.width + 2 * run_length, size.height});
    const PixelView picture = frame.view().part(Rect::at({}, size));
    RayCaster(picture, art, scene).paint();
    if (is_halved) return copy_doubled(target, view.corner(), area, picture);
    copy_image(target, area.corner(), frame, area.moved(Point() - view.corner()));
}

}  // namespace warren
