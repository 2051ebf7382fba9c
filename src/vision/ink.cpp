#include "ink.hpp"

#include <functional>
#include <map>

#include "masks.hpp"
#include "warren/maze/random.hpp"

namespace warren::vision {
namespace {

/// Light changes slowly, so the paper's colour is kept for this many blocks along a picture.
constexpr int blocks_along = 160;

/// What is dark for this many blocks all round is a shadow or a table, and not a wall.
constexpr int widest_ink = 10;

/// Light that changes by this factor from block to block is an edge, and no lamp's falling off.
constexpr float sharp_edge = 1.04F;

/// Of 255. A picture with nothing stronger is blank.
constexpr double faintest_ink = 24;

/// As JPEG weighs the channels, since it keeps this sharp and smears the rest.
float brightness(Channels colour) {
    return 0.9F * colour[0] + 1.76F * colour[1] + 0.34F * colour[2];
}

/// Where two exact colours make up a picture, a program drew it: it has no shadows to allow for,
/// and its walls may be as wide as one. Gives a pixel of each colour that is common enough to be
/// floor.
std::vector<Point> flat_colours(const Colours& picture) {
    constexpr int samples = 2003;
    std::map<std::uint32_t, std::pair<int, Point>> counts;
    Random random(1);
    for (int i = 0; i < samples; ++i) {
        const Point p{static_cast<int>(random.below(picture.size.width)),
                      static_cast<int>(random.below(picture.size.height))};
        counts[picture[p]] = {counts[picture[p]].first + 1, p};
    }
    std::vector<std::pair<int, Point>> commonest(1);
    for (const auto& [colour, count] : counts) commonest.push_back(count);
    std::ranges::sort(commonest, std::greater());
    const int second = commonest[1].first;
    if (commonest[0].first + second < samples * 9 / 10) return {};
    if (second < samples / 5) return {commonest[0].second};
    return {commonest[0].second, commonest[1].second};
}

/// Gives each block the first in order of brightness of the square around it.
template <typename Order>
void spread(Plane<Channels>& blocks, int reach, Order order) {
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        const Plane<Channels> before = blocks;
        for_each_in(Box::of(blocks.size), [&](Point p) {
            const Box line{p.x - step.x * reach, p.y - step.y * reach, p.x + step.x * reach + 1,
                           p.y + step.y * reach + 1};
            Channels best = before[p];
            for_each_in(line.within(Box::of(blocks.size)), [&](Point q) {
                best = std::ranges::min(best, before[q], order, brightness);
            });
            blocks[p] = best;
        });
    }
}

void blur_along(Plane<std::uint8_t>& plane, int radius, Point step) {
    const Plane<std::uint8_t> before = plane;
    const Point reach{step.x * radius, step.y * radius};
    const Box starts{0, 0, step.x == 1 ? 1 : plane.size.width, step.y == 1 ? 1 : plane.size.height};
    for_each_in(starts, [&](Point start) {
        int sum = 0;
        for (Point p = start - reach; p.x < plane.size.width && p.y < plane.size.height;
             p = p + step) {
            sum += before.at(p + reach);
            if (plane.size.contains(p)) plane[p] = sum / (2 * radius + 1);
            sum -= before.at(p - reach);
        }
    });
}

using Histogram = std::array<double, 256>;

/// Otsu's method: the level that parts the values into the two most different groups.
int best_cut(const Histogram& counts) {
    double all = 0;
    double sum = 0;
    for (int level = 0; level < 256; ++level) {
        all += counts[level];
        sum += counts[level] * level;
    }
    int cut = 0;
    double best = 0;
    double below = 0;
    double sum_below = 0;
    for (int level = 0; level < 255; ++level) {
        below += counts[level];
        sum_below += counts[level] * level;
        if (below == 0 || below == all) continue;
        const double apart = (sum - sum_below) / (all - below) - sum_below / below;
        if (const double score = below * (all - below) * apart * apart; score > best) {
            best = score;
            cut = level;
        }
    }
    return cut;
}

/// The level that this share of the values from `least` to `most` do not exceed.
int quantile(const Histogram& counts, int least, int most, double share) {
    double left = 0;
    for (int level = least; level <= most; ++level) left += counts[level] * share;
    while (least < most && (left -= counts[least]) > 0) ++least;
    return least;
}

}  // namespace

std::uint32_t colour_of(Channels channels) {
    std::uint32_t colour = 255;
    for (const float channel : channels) {
        colour = colour << 8 | static_cast<std::uint32_t>(std::clamp(channel + 0.5F, 0.0F, 255.0F));
    }
    return colour;
}

Colours shrunk(const Colours& picture, Box part, int scale, Progress& progress) {
    const auto [width, height] = part.size();
    Colours small({(width + scale - 1) / scale, (height + scale - 1) / scale});
    for_each_in(Box::of(small.size), [&](Point p) {
        if (p.x == 0) progress.report(0, 1);
        const Point corner = part.corner() + Point{p.x * scale, p.y * scale};
        const Box square = Box{corner.x, corner.y, corner.x + scale, corner.y + scale}.within(part);
        std::uint32_t red = 0;
        std::uint32_t green = 0;
        std::uint32_t blue = 0;
        for_each_in(square, [&](Point q) {
            std::uint32_t colour = picture[q];
            if (colour >> 24 != 255) colour = colour_of(channels_of(colour));
            red += colour >> 16 & 255;
            green += colour >> 8 & 255;
            blue += colour & 255;
        });
        const auto area = static_cast<std::uint32_t>(square.size().area());
        const auto mean = [&](std::uint32_t sum) { return (sum + area / 2) / area; };
        small[p] = 0xFF000000 | mean(red) << 16 | mean(green) << 8 | mean(blue);
    });
    return small;
}

double dark_share(const Colours& picture) {
    // Each stretch of a row counts by how much it changes, so that bare paper and tables do not.
    const int stretch = std::max(picture.size.width / 10, std::min(picture.size.width, 16));
    std::vector<float> levels(stretch);
    double dark = 0;
    double all = 0;
    for (int y = 0; y < picture.size.height; y += 1 + picture.size.height / 200) {
        for (int left = 0; left + stretch <= picture.size.width; left += stretch) {
            for (int i = 0; i < stretch; ++i)
                levels[i] = brightness(channels_of(picture[{left + i, y}]));
            const auto [least, most] = std::ranges::minmax(levels);
            const float middle = (least + most) / 2;
            int darker = 0;
            int crossings = 0;
            for (int i = 1; i < stretch; ++i) {
                darker += levels[i] < middle ? 1 : 0;
                crossings += (levels[i] < middle) != (levels[i - 1] < middle) ? 1 : 0;
            }
            const double weight = std::clamp(crossings - 1, 0, 4) * std::pow(most - least, 2);
            dark += weight * darker / stretch;
            all += weight;
        }
    }
    return all > 0 ? dark / all : 0.5;
}

Ink::Ink(const Colours& picture, bool light_walls, int blur, Progress& progress)
    : picture_(picture),
      light_walls_(light_walls),
      block_(std::max(Box::of(picture.size).longer_side() / blocks_along, 3)),
      strength_(picture.size) {
    find_paper(progress);
    for_each_in(Box::of(picture.size), [&](Point p) {
        if (p.x == 0) progress.report(progress.fraction(), 1);
        const Channels tint = tint_at(p);
        strength_[p] = static_cast<std::uint8_t>(std::max({tint[0], tint[1], tint[2], 0.0F}) * 255);
    });
    if (blur > 0) {
        blur_along(strength_, blur, {1, 0});
        blur_along(strength_, blur, {0, 1});
    }
    measure_strength();
}

void Ink::find_paper(Progress& progress) {
    const auto [width, height] = picture_.size;
    paper_ = Plane<Channels>({(width + block_ - 1) / block_, (height + block_ - 1) / block_});
    is_edge_ = Mask(paper_.size);
    if (const std::vector<Point> flat = flat_colours(picture_); !flat.empty()) {
        std::ranges::fill(paper_.values, std::ranges::max(seen_at(flat.front()),
                                                          seen_at(flat.back()), {}, brightness));
        return;
    }
    for_each_in(Box::of(paper_.size), [&](Point p) {
        if (p.x == 0) progress.report(progress.fraction(), 1);
        const Box block =
            Box{p.x * block_, p.y * block_, (p.x + 1) * block_, (p.y + 1) * block_}.within(
                Box::of(picture_.size));
        double mean = 0;
        for_each_in(block, [&](Point q) { mean += brightness(seen_at(q)); });
        mean /= static_cast<double>(block.size().area());
        Channels sum{};
        float count = 0;
        for_each_in(block, [&](Point q) {
            const Channels colour = seen_at(q);
            if (brightness(colour) + 1 < mean) return;
            for (int c = 0; c < 3; ++c) sum[c] += colour[c];
            ++count;
        });
        paper_[p] = {sum[0] / count, sum[1] / count, sum[2] / count};
    });
    // Light spreads over the ink and then draws back, a block farther so that the edge of a table
    // or a shadow leaves no line.
    spread(paper_, widest_ink, std::greater());
    spread(paper_, widest_ink, std::less());
    lit_paper_ = paper_;
    spread(paper_, 1, std::less());
    for_each_in(Box::of(paper_.size), [&](Point p) {
        is_edge_[p] = brightness(lit_paper_[p]) > sharp_edge * brightness(paper_[p]) ? 1 : 0;
    });
}

/// The darker paper would hide a pale wall here. A wall has light on both sides, and an edge has
/// not.
Channels Ink::paper_on_edge(Point p, Point block) const {
    Channels paper = paper_[block];
    for (const int reach : {block_, 3 * block_}) {
        if (Box::around(p, reach).within(Box::of(picture_.size)) != Box::around(p, reach)) break;
        for (const Point way : std::span(ring).first(4)) {
            const Point step{way.x * reach, way.y * reach};
            const Channels one = seen_at(p + step);
            const Channels other = seen_at(p - step);
            for (int c = 0; c < 3; ++c)
                paper[c] = std::max(paper[c], std::min({one[c], other[c], lit_paper_[block][c]}));
        }
    }
    return paper;
}

void Ink::measure_strength() {
    Histogram counts{};
    for (const std::uint8_t strength : strength_.values) ++counts[strength];
    const int cut = best_cut(counts);
    // The edges of a line are paler than the line.
    usual_ = std::max<double>(quantile(counts, cut + 1, 255, 0.75), faintest_ink);
    // Pale walls may lie below the cut too, but most of what does is paper.
    grain_ = 2.2 * quantile(counts, 0, cut, 0.5) / usual_;
}

Mask Ink::stronger_than(double share) const {
    const auto level = static_cast<std::uint8_t>(std::clamp(share * usual_, 0.0, 255.0));
    return where(strength_, [level](std::uint8_t strength) { return strength > level; });
}

}  // namespace warren::vision
