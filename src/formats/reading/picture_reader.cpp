#include <algorithm>
#include <array>
#include <functional>

#include "reading/pitch.hpp"
#include "reading/raw_maze.hpp"

namespace warren {
namespace {

using InkCounts = std::array<std::size_t, ink_colours.size()>;

std::size_t& count_of(InkCounts& counts, Ink ink) {
    return counts[static_cast<std::size_t>(ink)];
}

InkCounts count_inks(const Picture& picture, Progress& progress) {
    InkCounts counts{};
    for (int y = 0; y < picture.size.height; ++y) {
        progress.report(y, picture.size.height);
        for (const Ink ink : picture.row(y)) ++count_of(counts, ink);
    }
    return counts;
}

/// The smallest box inside `within` that holds every wall pixel of it.
std::optional<PixelBox> box_of_walls(const Stencil& stencil, PixelBox within) {
    Point least{within.right(), within.bottom()};
    Point most{-1, -1};
    for (int y = within.corner.y; y < within.bottom(); ++y) {
        const auto row = stencil.row(within, y);
        const auto first = std::find_if(row.begin(), row.end(), std::cref(stencil));
        if (first == row.end()) continue;
        const auto last = std::find_if(row.rbegin(), row.rend(), std::cref(stencil));
        least = {std::min(least.x, within.corner.x + static_cast<int>(first - row.begin())),
                 std::min(least.y, y)};
        most = {std::max(most.x, within.corner.x + static_cast<int>(row.rend() - last) - 1), y};
    }
    if (most.y < 0) return std::nullopt;
    return PixelBox{least, {most.x - least.x + 1, most.y - least.y + 1}};
}

/// Leaves out a title or a caption, which blank rows part from the maze.
std::optional<PixelBox> tallest_band(const Stencil& stencil, PixelBox box) {
    PixelBox best;
    for (int top = box.corner.y, y = top; y <= box.bottom(); ++y) {
        if (y < box.bottom() && std::ranges::any_of(stencil.row(box, y), std::cref(stencil)))
            continue;
        if (y - top > best.size.height) best = {{box.corner.x, top}, {box.size.width, y - top}};
        top = y + 1;
    }
    if (best.size.height == box.size.height || best.size.height * 2 < box.size.height) return {};
    return box_of_walls(stencil, best);
}

double wall_share_of_border(const Stencil& stencil, PixelBox box) {
    const std::vector<Point> border = border_tiles(box.size);
    const auto is_wall = [&](Point p) { return stencil(stencil.picture.at(box.corner + p)); };
    return static_cast<double>(std::ranges::count_if(border, is_wall)) /
           static_cast<double>(border.size());
}

/// Warren's own pictures have no margin, and a start that is exactly as large as a tile.
std::optional<RawMaze> read_own_picture(const Picture& picture, Progress& progress) {
    const auto start = box_of_walls(Stencil(picture, {Ink::start}), {{}, picture.size});
    if (!start || start->size.width != start->size.height) return std::nullopt;
    const int scale = start->size.width;
    for (const int length :
         {start->corner.x, start->corner.y, picture.size.width, picture.size.height}) {
        if (length % scale != 0) return std::nullopt;
    }
    const Size size{picture.size.width / scale, picture.size.height / scale};
    if (size.width > max_side || size.height > max_side) return std::nullopt;
    RawMaze raw{.grid = Grid(size, Tile::floor),
                .kind = "kind.own_picture"_text,
                .start = Point{start->corner.x / scale, start->corner.y / scale},
                .start_from = "from.colour"_text,
                .goal_from = "from.colour"_text};
    for (int y = 0; y < size.height; ++y) {
        progress.report(y, size.height);
        const auto inks = picture.row(y * scale + scale / 2);
        for (int x = 0; x < size.width; ++x) {
            const Ink ink = inks[x * scale + scale / 2];
            if (ink == Ink::goal) raw.goals.push_back({x, y});
            raw.grid.set({x, y}, ink >= Ink::vivid ? Tile::wall : Tile::floor);
        }
    }
    raw.grid.set({start->corner.x / scale, start->corner.y / scale}, Tile::floor);
    return raw;
}

/// Strong colour is wall if it makes the frame, and otherwise a route or a marker.
bool has_vivid_walls(const Picture& picture, InkCounts counts) {
    const std::size_t plain = count_of(counts, Ink::dark) + count_of(counts, Ink::dim);
    if (count_of(counts, Ink::vivid) == 0) return false;
    if (count_of(counts, Ink::vivid) > 3 * plain) return true;
    const Stencil vivid(picture, {Ink::vivid});
    const auto box =
        box_of_walls(Stencil(picture, {Ink::vivid, Ink::dim, Ink::dark}), {{}, picture.size});
    return box && wall_share_of_border(vivid, *box) > 0.5;
}

RawResult raw_maze_of_pixels(const Stencil& stencil, PixelBox box, Progress& progress) {
    if (box.size.width > max_side || box.size.height > max_side) return fail_too_large();
    RawMaze raw{.grid = Grid(box.size, Tile::floor), .kind = "kind.pixels"_text};
    for (int y = 0; y < box.size.height; ++y) {
        progress.report(y, box.size.height);
        std::ranges::transform(stencil.row(box, box.corner.y + y), raw.grid.row(y).begin(),
                               [&](Ink ink) { return stencil(ink) ? Tile::wall : Tile::floor; });
    }
    return raw;
}

RawResult read_stencil(const Stencil& stencil, bool is_sharp, Progress& progress) {
    const PixelBox whole{{}, stencil.picture.size};
    const auto walls = box_of_walls(stencil, whole);
    if (!walls || walls->size.width < 2 || walls->size.height < 2)
        return fail("picture.blank"_text);

    // Without a frame, light rows at the edge may be floor and no margin.
    const bool framed = wall_share_of_border(stencil, *walls) >= 0.6;
    std::vector<PixelBox> boxes{framed ? *walls : whole};
    if (!framed && walls->size != whole.size) boxes.push_back(*walls);
    if (const auto band = tallest_band(stencil, *walls);
        band && wall_share_of_border(stencil, *band) >= 0.8) {
        boxes.push_back(*band);
    }
    bool is_fine = false;
    for (const PixelBox box : boxes) {
        const PixelSurvey survey(stencil, box, progress);
        if (auto grid = survey.steady_grid(progress)) {
            if (grid->width() > max_side || grid->height() > max_side) return fail_too_large();
            return RawMaze{.grid = std::move(*grid), .kind = "kind.thick_picture"_text};
        }
        if (box.size == boxes[0].size) is_fine = survey.has_fine_detail();
    }
    if (!is_sharp || !is_fine) return fail("picture.no_grid"_text);
    return raw_maze_of_pixels(stencil, boxes[0], progress);
}

/// Light lines on a dark ground read as no grid, or as a much finer one than was drawn.
bool light_fits_better(const Stencil& dark, const RawResult& read, Progress& progress) {
    if (!read && read.error().message.id() != "picture.no_grid"_text) return false;
    const RawResult light = read_stencil(dark.inverse(), false, progress);
    return light && (!read || light->grid.size().area() * 4 < read->grid.size().area());
}

}  // namespace

RawResult read_picture(const Picture& picture, const ReadOptions& options, Progress& progress) {
    if (options.wall && *options.wall != "light" && *options.wall != "dark") {
        return Failure<ReadError>{{"picture.wall_name"_text, {"dark", "light"}}};
    }
    InkCounts counts = count_inks(picture, progress);
    if (auto own =
            count_of(counts, Ink::start) > 0 ? read_own_picture(picture, progress) : std::nullopt) {
        return std::move(*own);
    }
    Stencil stencil(picture, {Ink::dim, Ink::dark});
    const bool vivid_walls = has_vivid_walls(picture, counts);
    if (vivid_walls) stencil.add(Ink::vivid);
    const std::size_t full =
        count_of(counts, Ink::dark) + (vivid_walls ? count_of(counts, Ink::vivid) : 0);
    const std::size_t half = count_of(counts, Ink::pale) + count_of(counts, Ink::dim);
    const bool is_sharp =
        half * 20 <= full || std::ranges::count(counts, 0U) + 2 >= std::ssize(counts);

    const bool inverted = options.wall == "light";
    RawResult raw = read_stencil(inverted ? stencil.inverse() : stencil, is_sharp, progress);
    const bool mostly_dark = full * 3 > picture.size.area() * 2;
    if (!options.wall && (mostly_dark || !raw) && light_fits_better(stencil, raw, progress)) {
        return Failure<ReadError>{{"picture.maybe_light"_text, {"light", "dark"}}};
    }
    if (!raw) return raw;
    raw->wall = inverted ? "wall.light"_text : "wall.dark"_text;
    if (!vivid_walls && count_of(counts, Ink::vivid) > 0)
        raw->notes.emplace_back("note.colour"_text);
    return raw;
}

}  // namespace warren
