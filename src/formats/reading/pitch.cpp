#include "reading/pitch.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace warren {
namespace {

/// Tiles along one axis: all alike, or walls of one thickness with corridors between them.
struct Ruling {
    int tiles;
    double period;  ///< Of two tiles.
    double wall;
    bool alike;
    double origin = 0;

    double boundary(int i) const {
        const int periods = i / 2;
        return origin + periods * period + (i % 2) * wall;
    }

    /// How far an edge may be from its boundary. In a fine grid, a pixel out is another tile.
    double tolerance() const { return std::clamp(period / 6.1, 0.67, period >= 8 ? 1.6 : 0.99); }

    double distance_to(int edge) const {
        const double offset = std::fmod(std::max(edge - origin, 0.0), period);
        return std::min({offset, std::abs(offset - wall), period - offset});
    }
};

struct WeighedEdge {
    int position;
    int weight;
};

/// Where the corridors begin and end, since a frame may be bolder than the other walls, or clipped.
std::pair<int, int> inside_of_frame(const EdgeProfile& profile) {
    const int strong = std::ranges::max(profile.falling) / 3;
    int begin = 0;
    int end = profile.length();
    while (begin < end && profile.falling[begin] <= strong) ++begin;
    while (end > begin && profile.rising[end] <= strong) --end;
    return {begin, end};
}

/// Every ruling that the edges lie on, coarsest first.
std::vector<Ruling> rulings_for(const EdgeProfile& profile, Progress& progress) {
    const int length = profile.length();
    std::vector<WeighedEdge> edges;
    double total = 0;
    for (int x = 1; x < length; ++x) {
        const int weight = profile.rising[x] + profile.falling[x];
        if (weight > 0) edges.push_back({x, weight});
        total += weight;
    }
    std::ranges::stable_sort(edges, std::greater(), &WeighedEdge::weight);
    const auto fits = [&](const Ruling& ruling) {
        // A coarse grid leaves room for round corners, arrows and letters.
        double allowance = ruling.period >= 8 ? total * 0.06 : 0;
        return std::ranges::all_of(edges, [&](WeighedEdge edge) {
            if (ruling.distance_to(edge.position) > ruling.tolerance()) allowance -= edge.weight;
            return allowance >= 0;
        });
    };

    constexpr std::size_t most_rulings = 12;
    const double wall = profile.thickness;
    const std::pair<int, int> inside = inside_of_frame(profile);
    std::vector<Ruling> rulings;
    for (int tiles = 3; tiles * 3 <= length * 2 + 1 && rulings.size() < most_rulings; ++tiles) {
        progress.report(tiles, length);
        const double pitch = static_cast<double>(length) / tiles;
        const Ruling alike{tiles, 2 * pitch, pitch, true};
        const int cells = tiles / 2;
        const Ruling walled{tiles, (length - wall) / cells, wall, false};
        const Ruling framed{tiles, (inside.second - inside.first + wall) / cells, wall, false,
                            inside.first - wall};
        const bool has_cells = tiles % 2 == 1 && tiles >= 5;
        if (pitch >= 2 && wall > pitch * 0.9 - 0.75 && fits(alike)) {
            rulings.push_back(alike);
        } else if (has_cells && walled.period - wall >= 1.99 && fits(walled)) {
            rulings.push_back(walled);
        } else if (has_cells && framed.period >= std::max(8.0, 3 * wall) &&
                   std::abs(framed.origin) < framed.period / 3 &&
                   length - inside.second < framed.period / 2 && fits(framed)) {
            rulings.push_back(framed);
        }
    }
    return rulings;
}

/// The boundaries in whole pixels, each moved onto the strongest edge near it.
std::vector<int> boundaries_of(const Ruling& ruling, const EdgeProfile& profile) {
    std::vector<int> boundaries{0};
    for (int i = 1; i < ruling.tiles; ++i) {
        const double ideal = ruling.boundary(i);
        const int earliest = boundaries.back() + 1;
        const int latest = profile.length() - (ruling.tiles - i);
        const auto weight = [&](int x) {
            if (ruling.alike) return profile.rising[x] + profile.falling[x];
            return i % 2 == 0 ? profile.rising[x] : profile.falling[x];
        };
        int best = std::clamp(static_cast<int>(std::lround(ideal)), earliest, latest);
        for (int x = std::max(best - 2, earliest), end = std::min(best + 2, latest); x <= end;
             ++x) {
            if (std::abs(x - ideal) <= ruling.tolerance() && weight(x) > weight(best)) best = x;
        }
        boundaries.push_back(best);
    }
    boundaries.push_back(profile.length());
    return boundaries;
}

/// Follows the runs of wall and floor along lines that are read side by side or one by one.
class RunCounter {
public:
    explicit RunCounter(int length) : walls_(length + 2) {
        profile_.rising.resize(length + 1);
        profile_.falling.resize(length + 1);
    }

    /// A run that began at `begin` ends at `end`, where the other kind begins.
    void turn(int& begin, int end, bool to_wall) {
        ++(to_wall ? profile_.rising : profile_.falling)[end];
        const int length = end - std::exchange(begin, end);
        // A run from the picture's edge is the frame, which may differ from the other walls.
        if (!to_wall) walls_[length] += length == end ? 0.2 : 1;
        if (to_wall && length > 0) ++corridors_;
        if (to_wall && length > 0 && length <= 3) ++narrow_;
    }

    EdgeProfile finish() {
        const int usual = static_cast<int>(std::ranges::max_element(walls_) - walls_.begin());
        if (usual > 0) {
            const double near = walls_[usual - 1] + walls_[usual] + walls_[usual + 1];
            profile_.thickness = usual + (walls_[usual + 1] - walls_[usual - 1]) / near;
        }
        profile_.narrow_share = narrow_ / std::max(corridors_, 1.0);
        return std::move(profile_);
    }

private:
    EdgeProfile profile_;
    std::vector<double> walls_;  ///< By length.
    double corridors_ = 0;
    double narrow_ = 0;
};

/// The middle of a tile, clear of soft edges.
std::pair<int, int> core_of(std::span<const int> boundaries, int tile) {
    const int length = boundaries[tile + 1] - boundaries[tile];
    const int rim = length >= 3 ? std::max(length / 6, 1) : 0;
    return {boundaries[tile] + rim, boundaries[tile + 1] - rim};
}

}  // namespace

PixelSurvey::PixelSurvey(const Stencil& stencil, PixelBox box, Progress& progress)
    : stencil_(stencil), box_(box) {
    const auto [width, height] = box.size;
    RunCounter across(width);
    RunCounter down(height);
    std::vector<int> column_begins(width);
    std::vector<char> above(width);
    for (int y = 0; y < height; ++y) {
        progress.report(y, height);
        const auto row = stencil.row(box, box.corner.y + y);
        int begin = 0;
        bool left = false;
        for (int x = 0; x < width; ++x) {
            const bool wall = stencil(row[x]);
            if (wall != left) across.turn(begin, x, wall);
            if (wall != (above[x] != 0)) down.turn(column_begins[x], y, wall);
            above[x] = static_cast<char>(left = wall);
        }
    }
    across_ = across.finish();
    down_ = down.finish();
}

bool PixelSurvey::has_fine_detail() const {
    constexpr int small_side = 100;
    const bool is_small = std::max(box_.size.width, box_.size.height) <= small_side;
    return (is_small && std::min(across_.thickness, down_.thickness) < 2.5) ||
           std::min(across_.narrow_share, down_.narrow_share) >= 0.2;
}

std::optional<Grid> PixelSurvey::steady_grid(Progress& progress) const {
    const std::vector<Ruling> across = rulings_for(across_, progress);
    const std::vector<Ruling> down = rulings_for(down_, progress);
    const auto sample_by = [&](const Ruling& x, const Ruling& y) {
        return sample(boundaries_of(x, across_), boundaries_of(y, down_), progress);
    };
    // Square tiles first: along one axis alone, equal neighbouring rows would pass for one.
    for (const Ruling& x : across) {
        for (const Ruling& y : down) {
            const double slack = 2.0 / std::min(x.tiles, y.tiles) + x.period * 0.01;
            if (std::abs(x.period - y.period) > slack || std::abs(x.wall - y.wall) > 1.5) continue;
            const bool is_coarsest = &x == across.data() || &y == down.data();
            if (!is_coarsest && x.period < std::min(across[0].period, down[0].period) / 2.5) break;
            if (auto grid = sample_by(x, y)) return grid;
        }
    }
    if (across.empty() || down.empty() || std::min(across[0].tiles, down[0].tiles) < 5) return {};
    if (across[0].alike != down[0].alike) return {};
    return sample_by(across[0], down[0]);
}

std::optional<Grid> PixelSurvey::sample(std::span<const int> columns, std::span<const int> rows,
                                        Progress& progress) const {
    Grid grid({static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1},
              Tile::floor);
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        const auto [top, bottom] = core_of(rows, y);
        for (int x = 0; x < grid.width(); ++x) {
            const auto [left, right] = core_of(columns, x);
            std::ptrdiff_t walls = 0;
            for (int line = top; line < bottom; ++line) {
                const auto pixels =
                    stencil_.row(box_, box_.corner.y + line).subspan(left, right - left);
                walls += std::ranges::count_if(pixels, std::cref(stencil_));
            }
            const double share = static_cast<double>(walls) / (bottom - top) / (right - left);
            // Where thin lines meet, a pixel may well be missing.
            const bool is_post = right - left <= 2 && bottom - top <= 2 && x % 2 == 0 && y % 2 == 0;
            if (share > 0.3 && share < 0.7 && !is_post) return std::nullopt;
            if (share > 0.3) grid.set({x, y}, Tile::wall);
        }
    }
    return grid;
}

}  // namespace warren
