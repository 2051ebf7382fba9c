#include <algorithm>
#include <array>
#include <bitset>

#include "reading/pitch.hpp"
#include "reading/reader.hpp"

namespace warren {
namespace {

/// A line with this share of wall is the side of a frame, if a poor one.
constexpr double side_share = 0.6;

using InkSet = std::bitset<ink_colours.size()>;

InkSet inks(auto... each) {
    return ((1U << static_cast<unsigned>(each)) | ...);
}

/// A tile for each pixel, which is wall if it has one of the inks.
Grid pixels_in(InkSet walls, const Picture& picture, Progress& progress) {
    const auto is_wall = [&](Point p) { return walls[static_cast<std::size_t>(picture.at(p))]; };
    return grid_from(picture.size, progress, is_wall);
}

struct Box {
    Point corner;
    Size size;
};

Grid cropped(const Grid& pixels, Box box) {
    Grid part(box.size, Tile::floor);
    for (int y = 0; y < part.height(); ++y) {
        std::copy_n(&pixels.row(box.corner.y + y)[box.corner.x], part.width(), part.row(y).begin());
    }
    return part;
}

/// The smallest that holds every wall. Empty if there is none.
Box box_of_walls(const Grid& pixels) {
    Point begin{pixels.width(), pixels.height()};
    Point end;
    for (int y = 0; y < pixels.height(); ++y) {
        const auto row = pixels.row(y);
        const int left = std::ranges::find(row, Tile::wall) - row.begin();
        if (left == pixels.width()) continue;
        const int right = row.rend() - std::find(row.rbegin(), row.rend(), Tile::wall);
        begin = {std::min(begin.x, left), std::min(begin.y, y)};
        end = {std::max(end.x, right), y + 1};
    }
    return end.y == 0 ? Box{} : Box{begin, {end.x - begin.x, end.y - begin.y}};
}

Grid without_margin(const Grid& pixels) {
    return cropped(pixels, box_of_walls(pixels));
}

/// Leaves out a title or a caption, which blank rows part from a framed maze. Nothing if none does.
std::optional<Grid> without_caption(const Grid& pixels) {
    constexpr double least_maze = 1.0 / 3;  // Of the height. A lower band is one more line of text.
    Box tallest;
    for (int top = 0, y = 0; y <= pixels.height(); ++y) {
        if (y < pixels.height() && std::ranges::count(pixels.row(y), Tile::wall) > 0) continue;
        if (y - top > tallest.size.height) tallest = {{0, top}, {pixels.width(), y - top}};
        top = y + 1;
    }
    const double share = share_of(tallest.size.height, pixels.height());
    if (share == 1 || share < least_maze) return std::nullopt;
    Grid maze = without_margin(cropped(pixels, tallest));
    if (wall_share_of_border(maze) < frame_share) return std::nullopt;
    return maze;
}

/// Smoothing lets a frame bulge where other walls meet it.
Grid without_fringe(const Grid& pixels) {
    constexpr int deepest = 2;  // In pixels, at the scales that people use.
    const auto [width, height] = pixels.size();
    if (std::min(width, height) <= 4 * deepest) return pixels;
    const auto depth = [&](Box side, Point inward) {
        for (int in = 0; in <= deepest; ++in, side.corner = side.corner + inward) {
            if (wall_share_of_border(cropped(pixels, side)) >= side_share) return in;
        }
        return 0;
    };
    const int left = depth({{}, {1, height}}, {1, 0});
    const int top = depth({{}, {width, 1}}, {0, 1});
    const int right = width - depth({{width - 1, 0}, {1, height}}, {-1, 0});
    const int bottom = height - depth({{0, height - 1}, {width, 1}}, {0, -1});
    const Grid inner = cropped(pixels, {{left, top}, {right - left, bottom - top}});
    return wall_share_of_border(inner) >= frame_share ? inner : pixels;
}

/// The tiles that explain a picture.
struct Fit {
    std::optional<Grid> grid;
    bool is_thick = false;  ///< A tile is larger than a pixel.
    bool is_blank = false;  ///< There is no more than a line of wall.

    bool has_lattice() const { return grid && is_lattice(*grid); }
};

class GridFitter {
public:
    explicit GridFitter(const PictureInput& input)
        : picture_(input.picture), progress_(input.progress) {
        for (const Ink ink : picture_.pixels) ++counts_[static_cast<std::size_t>(ink)];
        if (has_vivid_walls()) walls_ |= inks(Ink::vivid);
        wall_pixels_ = count(walls_ & ~inks(Ink::dim));
        const bool has_two_inks = std::ranges::count(counts_, 0U) + 2 >= std::ssize(counts_);
        is_soft_ = count(inks(Ink::pale, Ink::dim)) > 0 && !has_two_inks;
        is_blurred_ = is_soft_ && is_plenty(inks(Ink::pale, Ink::dim));
    }

    Reading read(const std::optional<std::string>& wall) {
        const bool is_light = wall == "light";
        Fit fit = is_light ? fit_to(~walls_) : fit_with_weak_inks();
        if (fit.is_blank) return Fault{"picture.blank"_text};
        if (fit.grid && is_past_limit(fit.grid->size())) return too_large();
        if (!wall && !fit.has_lattice() && light_fits_better(fit)) {
            return WallQuestion{"picture.maybe_light"_text, {"light", "dark"}};
        }
        if (!fit.grid) return NotItsKind{};
        RawMaze raw{.map = {std::move(*fit.grid)},
                    .kind = fit.is_thick ? "kind.thick_picture"_text : "kind.pixels"_text,
                    .wall = is_light ? "wall.light"_text : "wall.dark"_text};
        if (count(inks(Ink::vivid) & ~walls_) > 0) raw.notes.emplace_back("note.colour"_text);
        return raw;
    }

private:
    std::size_t count(InkSet set) const {
        std::size_t pixels = 0;
        for (std::size_t ink = 0; ink < set.size(); ++ink) pixels += set[ink] ? counts_[ink] : 0;
        return pixels;
    }

    bool is_plenty(InkSet set) const {
        constexpr double fringe = 0.05;  // For each pixel of wall. Less is only the walls' edge.
        return share_of(count(set), wall_pixels_) > fringe;
    }

    /// Strong colour is wall if it makes most of the frame, and otherwise a route or a marker.
    bool has_vivid_walls() const {
        constexpr std::size_t far_more = 3;  // No route has so many times the ink of the walls.
        const InkSet vivid = inks(Ink::vivid);
        if (count(vivid) == 0 || count(vivid) > far_more * count(walls_)) return count(vivid) > 0;
        const Box box = box_of_walls(pixels_in(walls_ | vivid, picture_, progress_));
        return wall_share_of_border(cropped(pixels_in(vivid, picture_, progress_), box)) > 0.5;
    }

    Fit fit_to(InkSet walls) const {
        std::vector<Grid> views;  // The likeliest first.
        Grid maze = without_margin(pixels_in(walls, picture_, progress_));
        if (std::min(maze.width(), maze.height()) < 2) return {.is_blank = true};
        if (is_soft_) maze = without_fringe(maze);
        if (auto band = without_caption(maze)) views.push_back(std::move(*band));
        // Without a frame, light rows at the edge may be floor and no margin.
        if (maze.size() != picture_.size && wall_share_of_border(maze) < side_share) {
            views.push_back(pixels_in(walls, picture_, progress_));
        }
        views.push_back(std::move(maze));

        bool is_fine = false;
        for (const Grid& view : views) {
            Survey survey = survey_pixels(view, is_soft_, progress_);
            if (survey.tiles) return {std::move(survey.tiles), true};
            if (&view == views.data()) is_fine = survey.has_fine_detail;
        }
        return is_fine && (!is_blurred_ || is_lattice(views[0])) ? Fit{std::move(views[0])} : Fit{};
    }

    /// Whether there are cells and posts, and all can be reached. Chance makes no such thing.
    bool is_whole_maze(const Fit& fit) const {
        return fit.has_lattice() && reaches_all_floor(*fit.grid, {1, 1}, progress_);
    }

    /// Scaling turns some thin lines pale, or tints them. They are walls if they complete a maze.
    Fit fit_with_weak_inks() {
        constexpr double faint = 0.25;  // With so much pale ink, only the crossings may be dark.
        const auto inner_walls = [](const Grid& grid) {
            const Grid inner = cropped(grid, {{1, 1}, {grid.width() - 2, grid.height() - 2}});
            return std::ranges::count(inner.tiles(), Tile::wall);
        };
        Fit fit = fit_to(walls_);
        InkSet wider = walls_;
        for (const InkSet weak : {inks(Ink::pale), inks(Ink::vivid)}) {
            if (!is_plenty(weak & ~wider)) continue;
            Fit other = fit_to(wider |= weak);
            if (!is_whole_maze(other)) continue;
            if (fit.has_lattice() && inner_walls(*other.grid) <= inner_walls(*fit.grid)) continue;
            fit = std::move(other);
            walls_ = wider;
        }
        const bool is_faint = is_blurred_ && share_of(count(inks(Ink::pale)), wall_pixels_) > faint;
        if (fit.grid && is_faint && wall_share_of_border(*fit.grid) < frame_share) return {};
        return fit;
    }

    /// Light lines on a dark ground make a maze where the dark makes none.
    bool light_fits_better(const Fit& dark) const {
        constexpr double ground = 2.0 / 3;  // Dark walls never cover so much of a picture.
        constexpr std::size_t coarser = 3;  // So many times fewer tiles are a simpler account.
        const Fit light = fit_to(~walls_);
        if (is_whole_maze(light)) return true;
        return light.is_thick && share_of(count(walls_), picture_.pixels.size()) > ground &&
               (!dark.grid || light.grid->size().area() * coarser < dark.grid->size().area());
    }

    const Picture& picture_;
    Progress& progress_;
    InkSet walls_ = inks(Ink::dim, Ink::dark);
    std::array<std::size_t, ink_colours.size()> counts_{};
    std::size_t wall_pixels_ = 0;  ///< Those at full strength.
    bool is_soft_ = false;         ///< Some pixels are between light and dark.
    bool is_blurred_ = false;      ///< More of them than a fringe.
};

}  // namespace

// Warren's own pictures have no margin, and a start that is exactly as large as a tile.
Reading read_own_picture(const PictureInput& input) {
    const Picture& picture = input.picture;
    const auto [corner, disc] = box_of_walls(pixels_in(inks(Ink::start), picture, input.progress));
    const int scale = disc.width;
    if (scale == 0 || disc.height != scale) return NotItsKind{};
    for (const int length : {corner.x, corner.y, picture.size.width, picture.size.height}) {
        if (length % scale != 0) return NotItsKind{};
    }
    const Size size{picture.size.width / scale, picture.size.height / scale};
    if (is_past_limit(size)) return NotItsKind{};
    const Point start{corner.x / scale, corner.y / scale};
    End goal{.from = "from.colour"_text};
    Grid grid = grid_from(size, input.progress, [&](Point tile) {
        const Ink ink = picture.at({tile.x * scale + scale / 2, tile.y * scale + scale / 2});
        if (ink == Ink::goal) goal.tiles.push_back(tile);
        return ink >= Ink::vivid && tile != start;
    });
    return RawMaze{{std::move(grid)}, "kind.own_picture"_text, {{start}, goal.from}, goal};
}

Reading read_grid_picture(const PictureInput& input) {
    const auto& wall = input.options.wall;
    if (!wall || wall == "light" || wall == "dark") return GridFitter(input).read(wall);
    return WallQuestion{"picture.wall_name"_text, {"dark", "light"}};
}

}  // namespace warren
