#include "reading/pitch.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace warren {
namespace {

/// In pixels for two tiles. A grid this coarse has room for round corners, arrows and letters.
constexpr double coarse_period = 8;

/// Where walls begin and end along one axis, summed over the other.
struct EdgeProfile {
    explicit EdgeProfile(int length) : rising(length + 1), falling(length + 1), runs(length + 2) {}

    int length() const { return static_cast<int>(rising.size()) - 1; }
    int weight(int x) const { return rising[x] + falling[x]; }

    /// A run that began at `begin` ends at `end`, where the other kind begins.
    void turn(int& begin, int end, bool to_wall) {
        constexpr double frame_weight = 0.2;  // The frame may differ from the other walls.
        constexpr int narrow_run = 3;         // At a pixel a tile, many corridors are no longer.
        ++(to_wall ? rising : falling)[end];
        const int run = end - std::exchange(begin, end);
        if (!to_wall) runs[run] += run == end ? frame_weight : 1;
        corridors += to_wall && run > 0;
        narrow_corridors += to_wall && run > 0 && run <= narrow_run;
    }

    /// Of most walls, to a fraction of a pixel.
    double thickness() const {
        const auto usual = std::ranges::max_element(runs) - runs.begin();
        if (usual == 0) return 1;
        return usual + (runs[usual + 1] - runs[usual - 1]) /
                           (runs[usual - 1] + runs[usual] + runs[usual + 1]);
    }

    /// Where the corridors begin and end, since a frame may be bolder than the walls, or clipped.
    std::pair<int, int> inside_of_frame() const {
        const int strong = std::ranges::max(falling) / 3;  // Marks in the margin make weaker edges.
        int begin = 0;
        int end = length();
        while (begin < end && falling[begin] <= strong) ++begin;
        while (end > begin && rising[end] <= strong) --end;
        return {begin, end};
    }

    std::vector<int> rising;   ///< By position: floor before it, wall from it on.
    std::vector<int> falling;  ///< The reverse.
    std::vector<double> runs;  ///< Of wall, by their length.
    int corridors = 0;
    int narrow_corridors = 0;
};

/// Tiles along one axis: all alike, or walls of one thickness with corridors between them.
struct Ruling {
    int tiles;
    double period;  ///< Of two tiles.
    double wall;
    bool alike;
    double origin = 0;
    double error = 0;  ///< How far the edges are from it, on average.

    /// How far an edge may be from its boundary: just under a third of a tile, within bounds.
    double tolerance() const {
        constexpr double rounding = 0.67;  // Rounding to whole pixels moves an edge this far.
        const double most = period >= coarse_period ? 1.6 : 0.99;  // Else a pixel is another tile.
        return std::clamp(period / 6.1, rounding, most);
    }

    /// Whether the edges, which come strongest first, lie on it. Sets the error.
    bool explains(const EdgeProfile& profile, std::span<const int> edges, double total,
                  bool smoothed) {
        // The share of the edges that may lie elsewhere, in round corners or in marks.
        double allowance = total * (smoothed ? 0.45 : period >= coarse_period ? 0.06 : 0);
        const double near = std::max(tolerance(), smoothed ? period / 10 : 0);
        for (const int edge : edges) {
            const double along = std::max(edge - origin, 0.0);
            // Several times quicker than std::fmod, and a photo has many edges.
            const double offset = std::abs(along - period * static_cast<int>(along / period));
            const double distance = std::min({offset, std::abs(offset - wall), period - offset});
            if (distance > near) allowance -= profile.weight(edge);
            if (allowance < 0) return false;
            error += std::min(distance, near) * profile.weight(edge) / total;
        }
        return true;
    }

    /// The middle of each tile, clear of soft edges. A boundary moves to the strongest edge near.
    std::vector<std::pair<int, int>> cores(const EdgeProfile& profile, bool smoothed) const {
        std::vector<std::pair<int, int>> middles;
        for (int i = 1, begin = 0; i <= tiles; ++i) {
            const int periods = i / 2;
            const double ideal = origin + periods * period + (i % 2) * wall;
            const int latest = profile.length() - (tiles - i);
            const int earliest = i < tiles ? begin + 1 : latest;
            const auto weight = [&](int x) {
                return alike        ? profile.weight(x)
                       : i % 2 == 0 ? profile.rising[x]
                                    : profile.falling[x];
            };
            int end = std::clamp(static_cast<int>(std::lround(ideal)), earliest, latest);
            for (int x = std::max(end - 2, earliest), last = std::min(end + 2, latest); x <= last;
                 ++x) {
                if (std::abs(x - ideal) <= tolerance() && weight(x) > weight(end)) end = x;
            }
            const int rim = end - begin > 2 ? std::max((end - begin) / (smoothed ? 3 : 6), 1) : 0;
            middles.emplace_back(std::exchange(begin, end) + rim, end - rim);
        }
        return middles;
    }
};

/// Every ruling that the edges lie on, coarsest first, down to tiles of a pixel and a half.
std::vector<Ruling> rulings_for(const EdgeProfile& profile, bool smoothed, Progress& progress) {
    constexpr std::size_t most_rulings = 24;  // Finer ones only cut the same tiles up.
    constexpr double least_corridor = 1.99;   // Two pixels; a narrower one fits any edges.
    const int length = profile.length();
    std::vector<int> edges;
    double total = 0;
    for (int x = 1; x < length; ++x) {
        if (profile.weight(x) > 0) edges.push_back(x);
        total += profile.weight(x);
    }
    std::ranges::stable_sort(edges, std::greater(), [&](int x) { return profile.weight(x); });
    std::vector<Ruling> rulings;
    const auto add_if_fits = [&](Ruling ruling) {
        const bool fits = ruling.explains(profile, edges, total, smoothed);
        if (fits) rulings.push_back(ruling);
        return fits;
    };

    const double wall = profile.thickness();
    const auto [inside, inside_end] = profile.inside_of_frame();
    for (int tiles = 3; tiles * 3 <= length * 2 + 1 && rulings.size() < most_rulings; ++tiles) {
        progress.report(tiles, length);
        const int cells = tiles % 2 == 1 ? tiles / 2 : 0;
        if (smoothed && cells < 2) continue;
        const double pitch = share_of(length, tiles);
        const bool walls_fill_tiles =
            smoothed || wall > pitch * 0.9 - 0.75;  // Less their rounding.
        bool fits = pitch >= 2 && walls_fill_tiles && add_if_fits({tiles, 2 * pitch, pitch, true});
        if (cells < 2) continue;
        const Ruling walled{tiles, (length - wall) / cells, wall, false};
        const bool is_another = !fits || pitch - wall > 0.5;  // Else it rounds to the same pixels.
        if (walled.period - wall >= least_corridor && is_another)
            fits = add_if_fits(walled) || fits;
        // Thin lines on a coarse grid may have a frame that differs, by less than a corridor.
        const Ruling framed{tiles, (inside_end - inside + wall) / cells, wall, false,
                            inside - wall};
        if (!fits && framed.period >= std::max(coarse_period, 3 * wall) &&
            std::abs(framed.origin) < framed.period / 3 &&
            length - inside_end < framed.period / 2) {
            add_if_fits(framed);
        }
    }
    return rulings;
}

struct RulingPair {
    Ruling x;
    Ruling y;

    bool is_square() const {
        constexpr double most_stretch = 0.01;      // Scaling to a whole size stretches this much.
        constexpr double most_walls_differ = 1.5;  // Each is rounded to whole pixels.
        const double walls_differ = std::abs(x.wall - y.wall);
        const double pixels_out = x.alike && y.alike ? 1 : 1 + walls_differ;
        const double slack = 2 * pixels_out / std::min(x.tiles, y.tiles) + x.period * most_stretch;
        return std::abs(x.period - y.period) <= slack && walls_differ <= most_walls_differ;
    }

    double error() const {
        constexpr double even_side = 0.15;  // Where little else tells, a maze's sides are odd.
        return x.error + y.error + std::abs(x.period - y.period) +
               (2 - x.tiles % 2 - y.tiles % 2) * even_side;
    }
};

/// Coarsest first and, among those of much the same pitch, the closest fit first.
std::vector<RulingPair> square_pairs(std::span<const Ruling> across, std::span<const Ruling> down) {
    constexpr double finest = 2.5;       // Times finer than the coarsest. Equal rows may hide half.
    constexpr double same_pitch = 0.85;  // A tile more or less in a small maze.
    std::vector<RulingPair> pairs;
    for (const Ruling& x : across) {
        for (const Ruling& y : down) {
            const bool is_coarsest = x.tiles == across[0].tiles || y.tiles == down[0].tiles;
            const bool is_near = x.period >= std::min(across[0].period, down[0].period) / finest;
            if (RulingPair{x, y}.is_square() && (is_coarsest || is_near)) pairs.push_back({x, y});
        }
    }
    for (auto begin = pairs.begin(); begin != pairs.end();) {
        const auto is_finer = [&](const RulingPair& pair) {
            return pair.x.period < begin->x.period * same_pitch;
        };
        const auto end = std::find_if(begin, pairs.end(), is_finer);
        std::ranges::stable_sort(std::exchange(begin, end), end, {}, &RulingPair::error);
    }
    return pairs;
}

/// A thin line may end a pixel short of the post that it stands on.
void set_posts_at_wall_ends(Grid& grid) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 1 - y % 2; x < grid.width(); x += 2) {
            if (grid.is_floor({x, y})) continue;
            grid.set({x - x % 2, y - y % 2}, Tile::wall);
            grid.set({x + x % 2, y + y % 2}, Tile::wall);
        }
    }
}

std::vector<int> middles_of(std::span<const std::pair<int, int>> cores) {
    std::vector<int> middles(cores.size());
    std::ranges::transform(cores, middles.begin(),
                           [](auto core) { return (core.first + core.second - 1) / 2; });
    return middles;
}

struct Surveyor {
    const Grid& pixels;
    Progress& progress;
    EdgeProfile across{pixels.width()};
    EdgeProfile down{pixels.height()};

    void count_edges() {
        std::vector<int> column_begins(pixels.width());
        const std::vector<Tile> margin(pixels.width(), Tile::floor);
        for (int y = 0; y < pixels.height(); ++y) {
            progress.report(y, pixels.height());
            const auto row = pixels.row(y);
            const std::span<const Tile> above = y > 0 ? pixels.row(y - 1) : margin;
            Tile left = Tile::floor;
            for (int x = 0, begin = 0; x < std::ssize(row); ++x) {
                const Tile tile = row[x];
                if (tile != left) across.turn(begin, x, tile == Tile::wall);
                if (tile != above[x]) down.turn(column_begins[x], y, tile == Tile::wall);
                left = tile;
            }
        }
    }

    /// Nothing if a tile is neither clearly wall nor clearly floor.
    std::optional<FittedTiles> sample(const Ruling& x, const Ruling& y, bool smoothed) const {
        constexpr double most_floor = 0.3;  // The share of wall in a floor tile with a mark on it.
        constexpr double least_wall = 0.7;  // And in a wall tile with worn edges.
        const auto columns = x.cores(across, smoothed);
        const auto rows = y.cores(down, smoothed);
        bool is_clear = true;
        Grid grid = grid_from({x.tiles, y.tiles}, progress, [&](Point tile) {
            const auto [left, right] = columns[tile.x];
            const auto [top, bottom] = rows[tile.y];
            const Size core{right - left, bottom - top};
            std::ptrdiff_t walls = 0;
            for (int line = top; is_clear && line < bottom; ++line) {
                walls += std::ranges::count(pixels.row(line).subspan(left, core.width), Tile::wall);
            }
            const double share = share_of(walls, core.area());
            // Where thin lines meet, a pixel may well be missing.
            const bool is_small = core.width <= 2 && core.height <= 2;
            const bool is_post = (is_small || smoothed) && tile.x % 2 == 0 && tile.y % 2 == 0;
            const bool is_cell = smoothed && tile.x % 2 == 1 && tile.y % 2 == 1;
            is_clear &= share <= most_floor || share >= least_wall || is_post || is_cell;
            return share > (is_cell ? least_wall : most_floor);
        });
        if (!is_clear) return std::nullopt;
        if (!x.alike && !y.alike) set_posts_at_wall_ends(grid);
        return FittedTiles{std::move(grid), {middles_of(columns), middles_of(rows)}};
    }

    std::optional<FittedTiles> steady_grid() const {
        const std::vector<Ruling> xs = rulings_for(across, false, progress);
        const std::vector<Ruling> ys = rulings_for(down, false, progress);
        if (xs.empty() || ys.empty()) return {};
        // Square tiles first: along one axis alone, equal neighbouring rows would pass for one.
        std::optional<FittedTiles> square;
        for (const auto& [x, y] : square_pairs(xs, ys)) {
            if (!square) square = sample(x, y, false);
        }
        const bool is_coarser =
            !square || (!is_lattice(square->grid) && xs[0].tiles < square->grid.width() &&
                        ys[0].tiles < square->grid.height());
        const bool may_be_stretched =
            std::min(xs[0].tiles, ys[0].tiles) >= two_cells && xs[0].alike == ys[0].alike;
        auto stretched =
            is_coarser && may_be_stretched ? sample(xs[0], ys[0], false) : std::nullopt;
        return stretched && (!square || is_lattice(stretched->grid)) ? std::move(stretched)
                                                                     : std::move(square);
    }

    /// Smoothing rounds every corner, so this asks less of the edges, but wants cells and posts.
    std::optional<FittedTiles> smoothed_lattice() const {
        constexpr std::size_t most_tries = 3;  // The right ruling is among the closest fits.
        constexpr int four_cells = 9;          // Fewer could be made of any blur.
        const auto closest = [&](const EdgeProfile& profile) {
            std::vector<Ruling> rulings = rulings_for(profile, true, progress);
            std::ranges::stable_sort(rulings, {},
                                     [](const Ruling& r) { return r.error / r.period; });
            rulings.resize(std::min(rulings.size(), most_tries));
            return rulings;
        };
        const std::vector<Ruling> ys = closest(down);
        for (const Ruling& x : closest(across)) {
            for (const Ruling& y : ys) {
                if (std::min(x.tiles, y.tiles) < four_cells) continue;
                if (auto tiles = sample(x, y, true); tiles && is_lattice(tiles->grid)) return tiles;
            }
        }
        return {};
    }

    bool has_fine_detail() const {
        constexpr int small_side = 100;       // No drawing of thick walls is so small.
        constexpr double thin_wall = 2.5;     // Walls of one or two pixels.
        constexpr double narrow_share = 0.2;  // Of the corridors; a drawing has next to none.
        const auto is_intricate = [](const EdgeProfile& p) {
            return share_of(p.narrow_corridors, p.corridors) >= narrow_share;
        };
        const bool is_small = std::max(pixels.width(), pixels.height()) <= small_side;
        return (is_small && std::min(across.thickness(), down.thickness()) < thin_wall) ||
               (is_intricate(across) && is_intricate(down));
    }
};

}  // namespace

Survey survey_pixels(const Grid& pixels, bool may_be_smoothed, Progress& progress) {
    Surveyor surveyor{pixels, progress};
    surveyor.count_edges();
    auto grid = surveyor.steady_grid();
    if (!grid && may_be_smoothed) grid = surveyor.smoothed_lattice();
    return {std::move(grid), surveyor.has_fine_detail()};
}

}  // namespace warren
