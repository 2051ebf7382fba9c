#include <algorithm>
#include <array>
#include <bitset>

#include "reading/grid_fit.hpp"
#include "reading/picture_ends.hpp"
#include "reading/second_opinion.hpp"

namespace warren {
namespace {

using InkSet = std::bitset<ink_colours.size()>;

InkSet inks(auto... each) {
    return ((1U << static_cast<unsigned>(each)) | ...);
}

/// A tile for each pixel, which is wall if it has one of the inks.
Grid pixels_in(InkSet walls, const Picture& picture, Progress& progress) {
    std::array<Tile, ink_colours.size()> tiles{};
    for (std::size_t ink = 0; ink < tiles.size(); ++ink)
        tiles[ink] = walls[ink] ? Tile::wall : Tile::floor;
    Grid pixels(picture.size, Tile::floor);
    for (int y = 0; y < picture.size.height; ++y) {
        progress.report(y, picture.size.height);
        std::ranges::transform(picture.row(y), pixels.row(y).begin(),
                               [&](Ink ink) { return tiles[static_cast<std::size_t>(ink)]; });
    }
    return pixels;
}

Check check_points(const PictureInput& input) {
    const auto [width, height] = input.picture.size;
    for (const auto& end : {input.options.start, input.options.goal}) {
        const auto point = given_as<PicturePoint>(end);
        if (!point || input.picture.size.contains(point->pixel)) continue;
        return Fault{{"place.off_picture"_text, point->pixel.x, point->pixel.y, width, height}};
    }
    return {};
}

std::ptrdiff_t inner_walls(const Grid& grid) {
    const Grid inner = cropped(grid, vision::Box::of(grid.size()).grown(-1));
    return std::ranges::count(inner.tiles(), Tile::wall);
}

bool has_floor(const GridFit& fit) {
    return fit.grid && std::ranges::count(fit.grid->tiles(), Tile::floor) > 0;
}

/// Whether the floor runs all round its own edge, as a light outer wall does in a dark margin.
bool is_ringed(const Grid& grid, Progress& progress) {
    const Grid floor = grid_from(grid.size(), progress, [&](Point p) { return grid.is_floor(p); });
    return wall_share_of_border(cropped(floor, box_of_walls(floor))) == 1;
}

/// Fits a grid to the dark pixels, which is exact at any size and ignores a coloured route. The
/// vision layer then adds pale and coloured walls and the marks, or else sees a maze with no grid.
class PictureReader {
public:
    explicit PictureReader(const PictureInput& input)
        : picture_(input.picture), options_(input.options), progress_(input.progress) {
        for (const Ink ink : picture_.pixels) ++counts_[static_cast<std::size_t>(ink)];
        if (has_vivid_walls()) walls_ |= inks(Ink::vivid);
        constexpr double fringe = 0.05;  // For each pixel of wall. Less is only the walls' edge.
        const bool has_two_inks = std::ranges::count(counts_, 0U) + 2 >= std::ssize(counts_);
        if (const std::size_t soft = count(inks(Ink::pale, Ink::dim)); soft > 0 && !has_two_inks)
            softness_ = share_of(soft, count(walls_ & ~inks(Ink::dim))) > fringe
                            ? Softness::blurred
                            : Softness::fringed;
    }

    Reading read() {
        bool is_light = options_.wall == "light";
        GridFit fit = fit_to(is_light ? ~walls_ : walls_);
        if (fit.grid && is_past_limit(fit.grid->size())) return too_large();
        const bool is_exact = fit.has_lattice() && !fit.is_thick;
        if (!is_exact)
            look(options_.wall || holds_together(fit) ? std::optional(is_light) : std::nullopt);
        if (sight_.finding > vision::Finding::no_maze && sight_.setting.light_walls && !is_light) {
            GridFit light = fit_to(~walls_);
            if (!is_whole_maze(light)) light = {};
            // Nothing but a sure route overrules a drawing whose every pixel fits dark tiles.
            const bool is_weak = light.grid || softness_ != Softness::sharp || !has_floor(fit);
            // The negative of a closed maze is whole too, but its outer wall makes a ring of floor.
            const bool is_negative =
                light.grid && fit.has_lattice() && is_ringed(*fit.grid, progress_);
            if (is_negative && reads_both_ways(fit)) return ask_which_is_wall();
            is_light = sight_.is_sure() || is_negative || (is_weak && !is_whole_maze(fit));
            if (is_light) fit = std::move(light);
        }
        if (GridFit seen = fit_to_sight(); is_better(seen, fit)) {
            // Tiles are no surer than the walls that they were fitted to.
            if (sight_.finding == vision::Finding::unsure) return without_tiles();
            fit = std::move(seen);
            is_light = sight_.setting.light_walls;
            walls_ |= inks(Ink::vivid);
        } else if (fit.grid && is_belied(fit)) {
            fit = {};
        }
        const bool is_seen_whole = sight_.is_sure() && !fit.grid;
        if (!options_.wall && !fit.has_lattice() && !is_seen_whole && light_fits_better(fit))
            return ask_which_is_wall();
        if (!fit.grid) return without_tiles();
        Reading tiles = tiles_of(std::move(fit), is_light);
        const RawMaze* const raw = std::get_if<RawMaze>(&tiles);
        if (raw && is_gainsaid(*raw, sight_, {picture_, options_, progress_}))
            return without_tiles();
        return tiles;
    }

private:
    std::size_t count(InkSet set) const {
        std::size_t pixels = 0;
        for (std::size_t ink = 0; ink < set.size(); ++ink) pixels += set[ink] ? counts_[ink] : 0;
        return pixels;
    }

    /// Strong colour is wall if it makes most of the frame, and otherwise a route or a marker.
    bool has_vivid_walls() const {
        constexpr std::size_t far_more = 3;  // No route has so many times the ink of the walls.
        const InkSet vivid = inks(Ink::vivid);
        if (count(vivid) == 0 || count(vivid) > far_more * count(walls_)) return count(vivid) > 0;
        const vision::Box box = box_of_walls(pixels_in(walls_ | vivid, picture_, progress_));
        return wall_share_of_border(cropped(pixels_in(vivid, picture_, progress_), box)) > 0.5;
    }

    GridFit fit_to(InkSet walls) const {
        constexpr double faint = 0.25;  // With so much pale ink, only the crossings may be dark.
        GridFit fit = fit_grid(pixels_in(walls, picture_, progress_), softness_, progress_);
        const bool is_faint = softness_ == Softness::blurred &&
                              share_of(count(inks(Ink::pale)), count(walls)) > faint;
        if (fit.grid && is_faint && wall_share_of_border(*fit.grid) < frame_share) return {};
        return fit;
    }

    void look(std::optional<bool> light_walls) {
        if (picture_.colours.values.empty()) return;
        vision::Corrections given{.light_walls = light_walls};
        if (const auto start = given_as<PicturePoint>(options_.start)) given.start = start->pixel;
        if (const auto goal = given_as<PicturePoint>(options_.goal)) given.goal = goal->pixel;
        sight_ = vision::look_at(picture_.colours, given, progress_);
    }

    GridFit fit_to_sight() const {
        if (sight_.walls.values.empty()) return {};
        const auto is_wall = [&](Point p) { return sight_.walls[p] != 0; };
        GridFit fit = fit_grid(grid_from(sight_.walls.size, progress_, is_wall), Softness::blurred,
                               progress_);
        for (int& x : fit.layout.columns) x = sight_.placement.to_picture({x, 0}).x;
        for (int& y : fit.layout.rows) y = sight_.placement.to_picture({0, y}).y;
        return fit;
    }

    /// Whether there are cells and posts, and all can be reached. Chance makes no such thing.
    bool is_whole_maze(const GridFit& fit) const {
        return fit.has_lattice() && reaches_all_floor(*fit.grid, {1, 1}, progress_);
    }

    /// Whether the light tiles are joined up as corridors are, and are not the walls instead.
    bool holds_together(const GridFit& fit) const {
        if (!fit.is_thick || !has_floor(fit)) return false;
        const Grid& grid = *fit.grid;
        const auto first = std::ranges::find(grid.tiles(), Tile::floor) - grid.tiles().begin();
        const Point tile{static_cast<int>(first % grid.width()),
                         static_cast<int>(first / grid.width())};
        return wall_share_of_border(grid) >= frame_share && !is_ringed(grid, progress_) &&
               reaches_all_floor(grid, tile, progress_);
    }

    /// Weaker ink is wall if it completes a maze. Dark ink is lifted only as a pair of marks.
    bool is_better(const GridFit& seen, const GridFit& dark) const {
        if (!is_whole_maze(seen)) return false;
        if (!dark.grid || inner_walls(*seen.grid) > inner_walls(*dark.grid)) return true;
        if (openings_of(*seen.grid).size() == 2 && openings_of(*dark.grid).size() > 2) return true;
        return !dark.has_lattice() &&
               (seen.grid->size() != dark.grid->size() || !vision::pair_of(sight_.marks).empty());
    }

    /// Whether the maze that was seen has wide corridors where the fit has pixels, or has a wall
    /// across one of the fit's passages.
    bool is_belied(const GridFit& fit) const {
        constexpr int small_side = 100;      // No drawing of thick walls is so small.
        constexpr double wide_corridor = 4;  // In pixels.
        if (!has_floor(fit) && sight_.finding != vision::Finding::no_maze) return true;
        if (!fit.is_thick) {
            return (sight_.is_sure() || softness_ != Softness::sharp) &&
                   sight_.corridor >= wide_corridor &&
                   vision::Box::of(picture_.size).longer_side() > small_side;
        }
        const Grid& grid = *fit.grid;
        const auto is_inked = [&](Point tile) {
            return sight_.walls.at(sight_.placement.to_mask(fit.layout.middle_of(tile))) != 0;
        };
        const bool has_lattice = fit.has_lattice();
        const bool has_route = sight_.is_sure() || (sight_.is_whole() && !sight_.route.empty());
        for (int y = 1; has_route && y + 1 < grid.height(); ++y) {
            for (int x = 1; x + 1 < grid.width(); ++x) {
                const Point tile{x, y};
                const auto is_clear = [&](Point p) { return grid.is_floor(p) && !is_inked(p); };
                const auto parts = [&](Point step) {
                    return is_clear(tile - step) && is_clear(tile + step);
                };
                if (grid.is_wall(tile) || !is_inked(tile)) continue;
                // A route that is drawn in is ink too, but not grey, and not across a passage.
                if (sight_.is_sure() && !has_lattice &&
                    picture_.at(fit.layout.middle_of(tile)) == Ink::pale)
                    return true;
                if ((x + y) % 2 == 1 && parts({y % 2, x % 2})) return true;
            }
        }
        return false;
    }

    static Doubt ask_which_is_wall() { return {"picture.maybe_light"_text, {"light", "dark"}}; }

    bool is_mostly_dark() const {
        constexpr double ground = 2.0 / 3;  // Dark walls never cover so much of a picture.
        return share_of(count(walls_), picture_.pixels.size()) > ground;
    }

    /// In a drawing of blocks, a light outer wall looks just like a corridor that runs all round.
    bool reads_both_ways(const GridFit& dark) const {
        return softness_ == Softness::sharp && !sight_.is_sure() && !is_mostly_dark() &&
               is_whole_maze(dark);
    }

    /// A loose piece of a tinted wall can seem coloured, though it has the outer wall's very ink.
    bool has_ink_of_walls(const vision::Mark& mark, const RawMaze& raw) const {
        const vision::Colours& colours = picture_.colours;
        return softness_ == Softness::sharp && raw.map.grid.is_wall({0, 0}) &&
               colours.at(mark.centre) == colours.at(raw.layout->middle_of({0, 0}));
    }

    /// Light lines on a dark ground make a maze where the dark makes none.
    bool light_fits_better(const GridFit& dark) const {
        constexpr std::size_t coarser = 3;  // So many times fewer tiles are a simpler account.
        const GridFit light = fit_to(~walls_);
        if (is_whole_maze(light)) return true;
        return light.is_thick && is_mostly_dark() &&
               (!dark.grid || light.grid->size().area() * coarser < dark.grid->size().area());
    }

    /// A mark of one pixel shows only at full size, which takes much memory.
    std::vector<vision::Mark> marks_among_pixels(bool is_light) const {
        constexpr std::size_t most_pixels = std::size_t{4001} * 4001;
        const std::vector<std::uint32_t>& all = picture_.colours.values;
        const auto second = std::ranges::find_if(all, [&](auto c) { return c != all[0]; });
        const bool has_third =
            std::any_of(second, all.end(), [&](auto c) { return c != all[0] && c != *second; });
        if (!has_third || all.size() > most_pixels) return {};
        return vision::marks_in(picture_.colours, is_light, progress_);
    }

    Reading tiles_of(GridFit fit, bool is_light) const {
        RawMaze raw{.map = {std::move(*fit.grid)},
                    .kind = fit.is_thick ? "kind.thick_picture"_text : "kind.pixels"_text,
                    .wall = is_light ? "wall.light"_text : "wall.dark"_text,
                    .layout = std::move(fit.layout)};
        std::vector<Point> arrows;
        if (sight_.ends_from == vision::EndsFrom::marks && sight_.gaps.size() >= 2)
            arrows = {*sight_.start, *sight_.goal};
        auto marks = fit.is_thick ? marks_in_cells(raw, sight_) : marks_among_pixels(is_light);
        for (vision::Mark& mark : marks)
            mark.is_coloured = mark.is_coloured && !has_ink_of_walls(mark, raw);
        if (auto doubt = take_picture_ends(raw, options_, marks, arrows)) return *doubt;
        const bool has_said =
            !raw.start.tiles.empty() || !raw.goal.tiles.empty() || !raw.notes.empty();
        if (!has_said && count(inks(Ink::vivid) & ~walls_) > 0)
            raw.notes.emplace_back("note.colour"_text);
        return raw;
    }

    Reading without_tiles() {
        if (picture_.pixels.size() > max_colour_pixels)
            return Fault{{"picture.too_large_to_see"_text, max_colour_pixels / 1'000'000}};
        if (sight_.finding == vision::Finding::no_maze) return NotItsKind{};
        return Doubt{.message = "picture.no_grid"_text,
                     .sight = std::make_shared<const vision::Sight>(std::move(sight_))};
    }

    const Picture& picture_;
    const ReadOptions& options_;
    Progress& progress_;
    InkSet walls_ = inks(Ink::dim, Ink::dark);
    std::array<std::size_t, ink_colours.size()> counts_{};
    Softness softness_ = Softness::sharp;
    vision::Sight sight_;
};

}  // namespace

// Warren's own pictures have no margin, and a start that is exactly as large as a tile.
Reading read_own_picture(const PictureInput& input) {
    if (Check fault = check_points(input)) return *fault;
    const Picture& picture = input.picture;
    const vision::Box disc = box_of_walls(pixels_in(inks(Ink::start), picture, input.progress));
    const int scale = disc.size().width;
    if (scale == 0 || disc.size().height != scale) return NotItsKind{};
    for (const int length : {disc.left, disc.top, picture.size.width, picture.size.height}) {
        if (length % scale != 0) return NotItsKind{};
    }
    const Size size{picture.size.width / scale, picture.size.height / scale};
    if (is_past_limit(size)) return NotItsKind{};
    TileLayout layout;
    for (int x = 0; x < size.width; ++x) layout.columns.push_back(x * scale + scale / 2);
    for (int y = 0; y < size.height; ++y) layout.rows.push_back(y * scale + scale / 2);
    const Point start{disc.left / scale, disc.top / scale};
    End goal{.from = "from.colour"_text};
    Grid grid = grid_from(size, input.progress, [&](Point tile) {
        const Ink ink = picture.at(layout.middle_of(tile));
        if (ink == Ink::goal) goal.tiles.push_back(tile);
        return ink >= Ink::vivid && tile != start;
    });
    RawMaze raw{{std::move(grid)}, "kind.own_picture"_text, {{start}, goal.from}, goal};
    raw.layout = std::move(layout);
    take_picture_ends(raw, input.options);
    return raw;
}

Reading read_any_picture(const PictureInput& input) {
    const auto& wall = input.options.wall;
    if (!wall || wall == "light" || wall == "dark") return PictureReader(input).read();
    return Doubt{"picture.wall_name"_text, {"dark", "light"}};
}

}  // namespace warren
