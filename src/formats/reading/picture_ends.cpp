#include "reading/picture_ends.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace warren {
namespace {

int nearest_middle(const std::vector<int>& middles, int pixel) {
    const auto away = [&](int middle) { return std::abs(middle - pixel); };
    return static_cast<int>(std::ranges::min_element(middles, {}, away) - middles.begin());
}

Point tile_at(const TileLayout& layout, Point pixel) {
    return {nearest_middle(layout.columns, pixel.x), nearest_middle(layout.rows, pixel.y)};
}

/// Tiles differ in size, so a point on floor may be nearer the middle of a wall than its own.
End end_at(Point pixel, const RawMaze& raw, TextId from) {
    const TileLayout& layout = *raw.layout;

    std::vector<Point> floor;
    for (const int down : {0, -1, 1}) {
        for (const int across : {0, -1, 1}) {
            const Point tile = tile_at(layout, pixel) + Point{across, down};
            if (raw.map.grid.contains(tile) && raw.map.grid.is_floor(tile)) floor.push_back(tile);
        }
    }
    if (floor.empty()) return {};
    const auto away = [&](Point tile) { return vision::distance(layout.middle_of(tile), pixel); };
    return {{std::ranges::min(floor, {}, away)}, from};
}

/// A loose post or piece of wall can look like a mark, but is wall among the tiles.
bool is_on_floor(const vision::Mark& mark, const RawMaze& raw) {
    const TileLayout& layout = *raw.layout;
    const auto [x, y] = mark.centre;
    const int reach = mark.radius;
    if (x + reach < layout.columns.front() || x - reach > layout.columns.back() ||
        y + reach < layout.rows.front() || y - reach > layout.rows.back()) {
        return false;
    }
    const Point first = tile_at(layout, mark.centre - Point{reach, reach});
    const Point last = tile_at(layout, mark.centre + Point{reach, reach});
    for (Point tile = first; tile.y <= last.y && !mark.is_coloured; ++tile.y) {
        for (tile.x = first.x; tile.x <= last.x; ++tile.x) {
            const Point away = layout.middle_of(tile) - mark.centre;
            if (raw.map.grid.is_wall(tile) && std::max(std::abs(away.x), std::abs(away.y)) <= reach)
                return false;
        }
    }
    return mark.is_coloured || raw.map.grid.is_floor(tile_at(layout, mark.centre));
}

/// A mark may well be an end whose partner was missed, so the corners are only offered.
std::optional<Doubt> ask_if_passed_over(std::span<const Point> marks, const RawMaze& raw,
                                        const ReadOptions& options) {
    if (marks.empty()) return std::nullopt;
    RawMaze settled = raw;
    if (settle_ends(settled, options)) return std::nullopt;
    const std::array ends{settled.map.start, settled.map.goals[0]};
    const auto is_end = [&](Point tile) { return tile == ends[0] || tile == ends[1]; };
    if (std::ranges::all_of(marks, is_end)) return std::nullopt;
    Doubt doubt{.message = {"picture.which_ends"_text, marks.size()}, .end_choices = {ends}};
    if (marks.size() == 1) doubt.end_choices = {{marks[0], ends[1]}, {ends[0], marks[0]}, ends};
    return doubt;
}

}  // namespace

std::vector<vision::Mark> marks_in_cells(const RawMaze& raw, const vision::Sight& sight) {
    constexpr double least_ink = 0.15;  // Of a tile's middle. Compression leaves less there.
    const Grid& grid = raw.map.grid;
    std::vector<vision::Mark> marks = sight.marks;
    if (!sight.is_whole() || !is_lattice(grid) || !vision::pair_of(marks).empty()) return marks;
    const int reach = static_cast<int>(sight.corridor / sight.placement.scale / 5);
    const auto is_inked = [&](Point tile) {
        if (grid.is_wall(tile)) return false;
        const Point middle = sight.placement.to_mask(raw.layout->middle_of(tile));
        int ink = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) ink += sight.walls.at(middle + Point{x, y});
        }
        return ink > least_ink * (2 * reach + 1) * (2 * reach + 1);
    };
    for (Point cell{1, 1}; cell.y + 1 < grid.height(); cell.y += 2) {
        // A route that is drawn in runs on to the next cell.
        const auto runs_on = [&](Direction way) { return is_inked(neighbour(cell, way)); };
        for (cell.x = 1; cell.x + 1 < grid.width(); cell.x += 2) {
            if (is_inked(cell) && std::ranges::none_of(all_directions, runs_on))
                marks.push_back({raw.layout->middle_of(cell)});
        }
    }
    return marks;
}

std::optional<Doubt> take_picture_ends(RawMaze& raw, const ReadOptions& options,
                                       std::vector<vision::Mark> marks,
                                       std::span<const Point> arrows) {
    std::erase_if(marks, [&](const vision::Mark& mark) { return !is_on_floor(mark, raw); });
    const auto marked = [&](Point pixel) { return end_at(pixel, raw, "from.mark"_text); };
    const auto openings = openings_of(raw.map.grid);
    const auto is_at_opening = [&](Point pixel) {
        const std::vector<Point> tiles = marked(pixel).tiles;
        return std::ranges::any_of(openings, [&](const std::vector<Point>& opening) {
            return !tiles.empty() &&
                   manhattan_distance(opening[opening.size() / 2], tiles[0]) <= std::ssize(opening);
        });
    };
    std::vector<Point> unpaired;
    if (const auto pair = vision::pair_of(marks); !pair.empty()) {
        raw.start = marked(pair[0].centre);
        raw.goal = marked(pair[1].centre);
    } else if (!arrows.empty() && std::ranges::all_of(arrows, is_at_opening)) {
        raw.start = marked(arrows[0]);
        raw.goal = marked(arrows[1]);
    } else if (marks.size() == 1 && openings.size() == 1) {
        (marks[0].is_green() ? raw.start : raw.goal) = marked(marks[0].centre);
    } else if (!marks.empty()) {
        raw.notes.emplace_back("note.marks"_text, marks.size());
        for (const vision::Mark& mark : marks)
            std::ranges::copy(marked(mark.centre).tiles, std::back_inserter(unpaired));
    }

    const auto choose = [&](const std::optional<EndChoice>& choice, End& end, End& other) {
        const auto point = given_as<PicturePoint>(choice);
        if (!point) return;
        End chosen = end_at(point->pixel, raw, "from.choice"_text);
        chosen.is_chosen = !chosen.tiles.empty();
        // With one end given where the other is marked, the maze is played the other way round.
        if (chosen.tiles == other.tiles && !other.is_chosen) other = end;
        end = std::move(chosen);
    };
    choose(options.start, raw.start, raw.goal);
    choose(options.goal, raw.goal, raw.start);
    if (openings.size() == 2 || (options.start && options.goal)) return std::nullopt;
    return ask_if_passed_over(unpaired, raw, options);
}

}  // namespace warren
