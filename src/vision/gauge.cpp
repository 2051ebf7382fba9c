#include "gauge.hpp"

#include <map>

namespace warren::vision {
namespace {

/// A sample this many pixels either way from the middle tells the widths of a larger maze.
constexpr int sample_reach = 800;

/// Pieces so many times shorter than the core may be letters or dirt, and are not measured.
constexpr int least_measured = 8;

/// A width is near the usual one if it is within this share of it, and a pixel.
constexpr double near_usual = 0.4;

/// A frame is all rim, so a piece's first and last ink in a row count for little, and for
/// still less if it has hardly any between them.
constexpr double rim_weight = 0.1;

/// Walls face much floor with more ink beyond it. The root of each stretch favours many corridors
/// over both the few wide margins of a frame and the chinks of print or cloth.
double floor_faced(const Mask& ink, const Blob& piece) {
    double inner = 0;
    double rim = 0;
    double inner_runs = 0;
    for (std::size_t i = 0; i < piece.runs.size(); ++i) {
        const Blob::Run run = piece.runs[i];
        const std::uint8_t* row = ink.row(run.y);
        int left = run.left - 1;
        while (left >= 0 && row[left] == 0) --left;
        int right = run.right;
        while (right < ink.size.width && row[right] == 0) ++right;
        const bool is_inner = i > 0 && i + 1 < piece.runs.size() && piece.runs[i - 1].y == run.y &&
                              piece.runs[i + 1].y == run.y;
        inner_runs += is_inner ? 1 : 0;
        double& score = is_inner ? inner : rim;
        if (left >= 0) score += std::sqrt(run.left - 1 - left);
        if (right < ink.size.width) score += std::sqrt(right - run.right);
    }
    const double inner_share = inner_runs / static_cast<double>(piece.runs.size());
    return inner + rim * std::clamp(inner_share, rim_weight / 10, rim_weight);
}

struct Widths {
    double usual = 0;
    double evenness = 0;
};

/// Measures along the middles of the bands between pixels of this value.
Widths widths_between(const Mask& mask, std::uint8_t value) {
    const Distances distances = distances_to(mask, value);
    std::map<int, double> weights;
    double all = 0;
    for_each_in(Box::of(mask.size).grown(-2), [&](Point p) {
        const int here = distances[p];
        const auto peaks = [&](Point step) {
            return here > distances[p - step] && here >= distances[p + step] &&
                   (here > distances[p + step] || here > distances[p + step + step]);
        };
        if (!peaks({1, 0}) && !peaks({0, 1})) return;
        weights[here] += std::sqrt(here);
        all += std::sqrt(here);
    });
    Widths widths;
    double below = 0;
    for (const auto& [clearance, weight] : weights) {
        if (below < all / 2) widths.usual = width_at(clearance);
        below += weight;
    }
    for (const auto& [clearance, weight] : weights) {
        const double off = std::abs(width_at(clearance) - widths.usual);
        if (off <= near_usual * widths.usual + 1) widths.evenness += weight / all;
    }
    return widths;
}

}  // namespace

std::optional<Gauge> gauge_of(const Mask& ink, std::span<const Blob> pieces) {
    const Blob* core = nullptr;
    double best = 0;
    for (const Blob& piece : pieces) {
        if (const double score = floor_faced(ink, piece); score > best) {
            best = score;
            core = &piece;
        }
    }
    if (core == nullptr) return std::nullopt;

    Mask large(ink.size);
    for (const Blob& piece : pieces) {
        if (piece.box.longer_side() * least_measured >= core->box.longer_side())
            piece.paint(large, 1);
    }
    const Mask sample =
        cut_out(large, core->box.grown(2).within(Box::around(core->box.centre(), sample_reach)));
    const Widths corridors = widths_between(sample, 1);
    const Widths walls = widths_between(sample, 0);
    if (corridors.usual == 0 || walls.usual == 0) return std::nullopt;

    return Gauge{core, corridors.usual, walls.usual, (corridors.evenness + walls.evenness) / 2};
}

}  // namespace warren::vision
