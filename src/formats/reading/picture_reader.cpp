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
    if (best.size.height == box.size.height || best.size.height * 3 < box.size.height) return {};
    return box_of_walls(stencil, best);
}

double wall_share_of_border(const Stencil& stencil, PixelBox box) {
    const std::vector<Point> border = border_tiles(box.size);
    const auto is_wall = [&](Point p) { return stencil(stencil.picture.at(box.corner + p)); };
    return static_cast<double>(std::ranges::count_if(border, is_wall)) /
           static_cast<double>(border.size());
}

/// Smoothing lets a frame bulge by a pixel or two where other walls meet it.
PixelBox without_fringe(const Stencil& stencil, PixelBox box) {
    constexpr int deepest = 2;
    const auto [width, height] = box.size;
    if (std::min(width, height) <= 4 * deepest) return box;
    const auto depth = [&](Point corner, Point along, int length, Point inward) {
        for (int in = 0; in <= deepest; ++in, corner = corner + inward) {
            int walls = 0;
            for (int i = 0; i < length; ++i) {
                walls +=
                    stencil(stencil.picture.at(corner + Point{along.x * i, along.y * i})) ? 1 : 0;
            }
            if (walls * 10 >= length * 6) return in;
        }
        return 0;
    };
    const int left = depth(box.corner, {0, 1}, height, {1, 0});
    const int top = depth(box.corner, {1, 0}, width, {0, 1});
    const int right = depth({box.right() - 1, box.corner.y}, {0, 1}, height, {-1, 0});
    const int bottom = depth({box.corner.x, box.bottom() - 1}, {1, 0}, width, {0, -1});
    const PixelBox inner{box.corner + Point{left, top},
                         {width - left - right, height - top - bottom}};
    return wall_share_of_border(stencil, inner) >= 0.8 ? inner : box;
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

/// How much of a picture is between light and dark.
enum class Softness : std::uint8_t { none, slight, strong };

Softness softness_of(InkCounts counts, std::size_t full) {
    const std::size_t half = count_of(counts, Ink::pale) + count_of(counts, Ink::dim);
    if (half == 0 || std::ranges::count(counts, 0U) + 2 >= std::ssize(counts))
        return Softness::none;
    return half * 20 <= full ? Softness::slight : Softness::strong;
}

RawResult raw_maze_of_tiles(Grid grid) {
    if (grid.width() > max_side || grid.height() > max_side) return fail_too_large();
    return RawMaze{.grid = std::move(grid), .kind = "kind.thick_picture"_text};
}

RawResult read_stencil(const Stencil& stencil, Softness softness, Progress& progress) {
    const PixelBox whole{{}, stencil.picture.size};
    auto walls = box_of_walls(stencil, whole);
    if (!walls || walls->size.width < 2 || walls->size.height < 2)
        return fail("picture.blank"_text);
    if (softness != Softness::none) walls = without_fringe(stencil, *walls);

    // Without a frame, light rows at the edge may be floor and no margin.
    const bool framed = wall_share_of_border(stencil, *walls) >= 0.6;
    std::vector<PixelBox> boxes{framed ? *walls : whole};
    if (!framed && walls->size != whole.size) boxes.push_back(*walls);
    if (const auto band = tallest_band(stencil, *walls);
        band && wall_share_of_border(stencil, *band) >= 0.8) {
        boxes.insert(boxes.begin(), *band);
    }
    bool is_fine = false;
    for (const PixelBox box : boxes) {
        const PixelSurvey survey(stencil, box, progress);
        auto grid = survey.steady_grid(progress);
        if (!grid && softness != Softness::none) grid = survey.smoothed_lattice(progress);
        if (grid) return raw_maze_of_tiles(std::move(*grid));
        if (box.size == boxes[0].size) is_fine = survey.has_fine_detail();
    }
    if (!is_fine) return fail("picture.no_grid"_text);
    RawResult raw = raw_maze_of_pixels(stencil, boxes[0], progress);
    if (softness != Softness::strong || (raw && is_lattice(raw->grid))) return raw;
    return fail("picture.no_grid"_text);
}

/// Whether there are cells and posts, and every cell can be reached. Chance makes no such thing.
bool is_whole_maze(const RawResult& raw, Progress& progress) {
    if (!raw || !is_lattice(raw->grid)) return false;
    Grid grid = raw->grid;
    return fills_all_floor(grid, {1, 1}, progress);
}

std::ptrdiff_t inner_walls(const Grid& grid) {
    std::ptrdiff_t walls = 0;
    for (int y = 1; y + 1 < grid.height(); ++y) {
        walls += std::ranges::count(grid.row(y).subspan(1, grid.width() - 2), Tile::wall);
    }
    return walls;
}

/// Scaling turns some thin lines pale, or tints them. They are walls if they complete a maze.
RawResult read_with_weak_inks(Stencil& stencil, InkCounts counts, std::size_t full,
                              Progress& progress) {
    const Softness softness = softness_of(counts, full);
    RawResult raw = read_stencil(stencil, softness, progress);
    Stencil wider = stencil;
    for (const Ink weak : {Ink::pale, Ink::vivid}) {
        if (wider(weak) || count_of(counts, weak) * 20 <= full) continue;
        wider.add(weak);
        RawResult other = read_stencil(wider, softness, progress);
        if (!is_whole_maze(other, progress)) continue;
        if (raw && is_lattice(raw->grid) && inner_walls(other->grid) <= inner_walls(raw->grid))
            continue;
        raw = std::move(other);
        stencil.wall_bits = wider.wall_bits;
    }
    // All that is left of lines too faint to read is where they cross.
    const bool is_faint = softness == Softness::strong && count_of(counts, Ink::pale) * 4 > full;
    if (raw && is_faint && wall_share_of_border(raw->grid) < 0.8)
        return fail("picture.no_grid"_text);
    return raw;
}

/// Light lines on a dark ground make a maze where the dark makes none.
bool light_fits_better(const Stencil& dark, const RawResult& read, Softness softness,
                       Progress& progress) {
    if (read ? is_lattice(read->grid) : read.error().message.id() != "picture.no_grid"_text)
        return false;
    const RawResult light = read_stencil(dark.inverse(), softness, progress);
    if (is_whole_maze(light, progress)) return true;
    const auto dark_pixels = std::ranges::count_if(dark.picture.pixels, std::cref(dark));
    return light && light->kind.id() == "kind.thick_picture"_text &&
           dark_pixels * 3 > std::ssize(dark.picture.pixels) * 2 &&
           (!read || light->grid.size().area() * 3 < read->grid.size().area());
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
    const Softness softness = softness_of(counts, full);

    const bool inverted = options.wall == "light";
    RawResult raw = inverted ? read_stencil(stencil.inverse(), softness, progress)
                             : read_with_weak_inks(stencil, counts, full, progress);
    if (!options.wall && light_fits_better(stencil, raw, softness, progress)) {
        return Failure<ReadError>{{"picture.maybe_light"_text, {"light", "dark"}}};
    }
    if (!raw) return raw;
    raw->wall = inverted ? "wall.light"_text : "wall.dark"_text;
    if (!stencil(Ink::vivid) && count_of(counts, Ink::vivid) > 0)
        raw->notes.emplace_back("note.colour"_text);
    return raw;
}

}  // namespace warren
