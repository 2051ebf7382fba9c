#include "reading/pitch.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "reading/shapes.hpp"

namespace warren {

/// Tiles along one axis: all alike, or walls of one thickness with corridors between them.
struct Ruling {
    int tiles;
    double period;  ///< Of two tiles.
    double wall;
    bool alike;
    double origin = 0;
    double error = 0;  ///< How far the edges are from it, on average.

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

namespace {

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

/// The strongest first.
std::vector<WeighedEdge> edges_of(const EdgeProfile& profile) {
    std::vector<WeighedEdge> edges;
    for (int x = 1; x < profile.length(); ++x) {
        const int weight = profile.rising[x] + profile.falling[x];
        if (weight > 0) edges.push_back({x, weight});
    }
    std::ranges::stable_sort(edges, std::greater(), &WeighedEdge::weight);
    return edges;
}

/// Every ruling that the edges lie on, coarsest first.
std::vector<Ruling> rulings_for(const EdgeProfile& profile, bool smoothed, Progress& progress) {
    const int length = profile.length();
    const std::vector<WeighedEdge> edges = edges_of(profile);
    double total = 0;
    for (const WeighedEdge edge : edges) total += edge.weight;
    std::vector<Ruling> rulings;
    const auto add_if_fits = [&](Ruling ruling) {
        // A coarse grid leaves room for round corners, arrows and letters.
        double allowance = total * (smoothed ? 0.45 : ruling.period >= 8 ? 0.06 : 0);
        const double tolerance = std::max(ruling.tolerance(), smoothed ? ruling.period / 10 : 0);
        for (const WeighedEdge edge : edges) {
            const double distance = ruling.distance_to(edge.position);
            if (distance > tolerance) allowance -= edge.weight;
            if (allowance < 0) return false;
            ruling.error += std::min(distance, tolerance) * edge.weight / total;
        }
        rulings.push_back(ruling);
        return true;
    };

    constexpr std::size_t most_rulings = 24;
    const double wall = profile.thickness;
    const std::pair<int, int> inside = inside_of_frame(profile);
    for (int tiles = 3; tiles * 3 <= length * 2 + 1 && rulings.size() < most_rulings; ++tiles) {
        progress.report(tiles, length);
        const double pitch = static_cast<double>(length) / tiles;
        const Ruling alike{tiles, 2 * pitch, pitch, true};
        const int cells = tiles / 2;
        const Ruling walled{tiles, (length - wall) / cells, wall, false};
        const Ruling framed{tiles, (inside.second - inside.first + wall) / cells, wall, false,
                            inside.first - wall};
        const bool has_cells = tiles % 2 == 1 && tiles >= 5;
        if (smoothed && !has_cells) continue;
        bool fits = pitch >= 2 && (smoothed || wall > pitch * 0.9 - 0.75) && add_if_fits(alike);
        if (has_cells && walled.period - wall >= 1.99 && (!fits || pitch - wall > 0.5)) {
            fits = add_if_fits(walled) || fits;
        }
        if (!fits && has_cells && framed.period >= std::max(8.0, 3 * wall) &&
            std::abs(framed.origin) < framed.period / 3 &&
            length - inside.second < framed.period / 2) {
            add_if_fits(framed);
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
std::pair<int, int> core_of(std::span<const int> boundaries, int tile, bool smoothed) {
    const int length = boundaries[tile + 1] - boundaries[tile];
    const int rim = length >= 3 ? std::max(length / (smoothed ? 3 : 6), 1) : 0;
    return {boundaries[tile] + rim, boundaries[tile + 1] - rim};
}

struct RulingPair {
    Ruling x;
    Ruling y;

    bool is_square() const {
        const double walls_differ = std::abs(x.wall - y.wall);
        const double pixels_out = x.alike && y.alike ? 1 : 1 + walls_differ;
        const double slack = 2 * pixels_out / std::min(x.tiles, y.tiles) + x.period * 0.01;
        return std::abs(x.period - y.period) <= slack && walls_differ <= 1.5;
    }

    /// Where little else tells, a maze has an odd number of tiles.
    double error() const {
        const int even_sides = 2 - x.tiles % 2 - y.tiles % 2;
        return x.error + y.error + std::abs(x.period - y.period) + even_sides * 0.15;
    }
};

/// Coarsest first and, among those of much the same pitch, the closest fit first.
std::vector<RulingPair> square_pairs(std::span<const Ruling> across, std::span<const Ruling> down) {
    std::vector<RulingPair> pairs;
    for (const Ruling& x : across) {
        for (const Ruling& y : down) {
            const bool is_coarsest = x.tiles == across[0].tiles || y.tiles == down[0].tiles;
            const bool is_near = x.period >= std::min(across[0].period, down[0].period) / 2.5;
            if (const RulingPair pair{x, y}; pair.is_square() && (is_coarsest || is_near)) {
                pairs.push_back(pair);
            }
        }
    }
    for (auto begin = pairs.begin(); begin != pairs.end();) {
        const double least = begin->x.period * 0.85;
        const auto end = std::find_if(
            begin, pairs.end(), [&](const RulingPair& pair) { return pair.x.period < least; });
        std::ranges::stable_sort(begin, end, {}, &RulingPair::error);
        begin = end;
    }
    return pairs;
}

/// A thin line may end a pixel short of the post that it stands on.
void set_posts_at_wall_ends(Grid& grid) {
    for (int y = 0; y < grid.height(); y += 2) {
        for (int x = 0; x < grid.width(); x += 2) {
            for (const Direction way : all_directions) {
                const Point side = neighbour({x, y}, way);
                if (grid.contains(side) && grid.is_wall(side)) grid.set({x, y}, Tile::wall);
            }
        }
    }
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
    const std::vector<Ruling> across = rulings_for(across_, false, progress);
    const std::vector<Ruling> down = rulings_for(down_, false, progress);
    if (across.empty() || down.empty()) return {};
    // Square tiles first: along one axis alone, equal neighbouring rows would pass for one.
    std::optional<Grid> square;
    for (const auto& [x, y] : square_pairs(across, down)) {
        square = sample(x, y, false, progress);
        if (square) break;
    }
    if (square && is_lattice(*square)) return square;
    if (std::min(across[0].tiles, down[0].tiles) < 5 || across[0].alike != down[0].alike)
        return square;
    const bool is_coarser =
        !square || (across[0].tiles < square->width() && down[0].tiles < square->height());
    auto stretched = is_coarser ? sample(across[0], down[0], false, progress) : std::nullopt;
    return stretched && (!square || is_lattice(*stretched)) ? std::move(stretched)
                                                            : std::move(square);
}

std::optional<Grid> PixelSurvey::smoothed_lattice(Progress& progress) const {
    constexpr std::size_t most_tries = 3;
    const auto closest = [&](const EdgeProfile& profile) {
        std::vector<Ruling> rulings = rulings_for(profile, true, progress);
        std::ranges::stable_sort(rulings, {}, [](const Ruling& r) { return r.error / r.period; });
        rulings.resize(std::min(rulings.size(), most_tries));
        return rulings;
    };
    const std::vector<Ruling> down = closest(down_);
    for (const Ruling& x : closest(across_)) {
        for (const Ruling& y : down) {
            if (std::min(x.tiles, y.tiles) < 9) continue;
            if (auto grid = sample(x, y, true, progress); grid && is_lattice(*grid)) return grid;
        }
    }
    return {};
}

double PixelSurvey::wall_share(std::pair<int, int> columns, std::pair<int, int> rows) const {
    const int width = columns.second - columns.first;
    std::ptrdiff_t walls = 0;
    for (int line = rows.first; line < rows.second; ++line) {
        const auto pixels = stencil_.row(box_, box_.corner.y + line).subspan(columns.first, width);
        walls += std::ranges::count_if(pixels, std::cref(stencil_));
    }
    return static_cast<double>(walls) / (rows.second - rows.first) / width;
}

std::optional<Grid> PixelSurvey::sample(const Ruling& x, const Ruling& y, bool smoothed,
                                        Progress& progress) const {
    const std::vector<int> columns = boundaries_of(x, across_);
    const std::vector<int> rows = boundaries_of(y, down_);
    const bool has_lines = !x.alike && !y.alike;
    Grid grid({x.tiles, y.tiles}, Tile::floor);
    for (int row = 0; row < y.tiles; ++row) {
        progress.report(row, y.tiles);
        const auto high = core_of(rows, row, smoothed);
        for (int column = 0; column < x.tiles; ++column) {
            const auto wide = core_of(columns, column, smoothed);
            const double share = wall_share(wide, high);
            // Where thin lines meet, a pixel may well be missing.
            const bool is_small = wide.second - wide.first <= 2 && high.second - high.first <= 2;
            const bool is_post = (is_small || smoothed) && column % 2 == 0 && row % 2 == 0;
            const bool is_cell = smoothed && column % 2 == 1 && row % 2 == 1;
            if (share > 0.3 && share < 0.7 && !is_post && !is_cell) return std::nullopt;
            if (share > (is_cell ? 0.7 : 0.3)) grid.set({column, row}, Tile::wall);
        }
    }
    if (has_lines) set_posts_at_wall_ends(grid);
    return grid;
}

}  // namespace warren
