#include <algorithm>
#include <array>

#include "reading/reader.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

using Opening = std::vector<Point>;

bool reads_before(Point a, Point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

struct Ends {
    End start;
    End goal;
    bool goal_is_only_opening = false;
};

/// A contest's maze is closed, has 16 or 32 cells a side, and is open around its middle post.
std::optional<Ends> micromouse_ends(const Grid& grid) {
    const int side = grid.width();
    if (grid.height() != side || (side != 2 * 16 + 1 && side != 2 * 32 + 1)) return std::nullopt;
    const Point post{side / 2, side / 2};
    const auto is_open = [&](Direction way) { return grid.is_floor(neighbour(post, way)); };
    if (!std::ranges::all_of(all_directions, is_open) || wall_share_of_border(grid) < 1) return {};
    const std::vector centre{post - Point{1, 1}, post + Point{1, -1}, post + Point{-1, 1},
                             post + Point{1, 1}};
    return Ends{{{{1, side - 2}}, "from.mouse_corner"_text}, {centre, "from.mouse_centre"_text}};
}

/// Whether it is only blanks beside the frame, from which no step leads in.
bool leads_nowhere(const Grid& grid, const Opening& gap) {
    const auto is_inside = [&](Point p) {
        return p.x > 0 && p.y > 0 && p.x < grid.width() - 1 && p.y < grid.height() - 1;
    };
    return std::ranges::none_of(gap, [&](Point tile) {
        return std::ranges::any_of(all_directions, [&](Direction way) {
            return is_inside(neighbour(tile, way)) && grid.is_floor(neighbour(tile, way));
        });
    });
}

/// Where a maze that marks nothing starts and ends. Nothing if it has no floor.
std::optional<Ends> unmarked_ends(const Grid& grid, bool may_be_micromouse) {
    if (auto ends = may_be_micromouse ? micromouse_ends(grid) : std::nullopt) return ends;
    const auto tiles = grid.tiles();
    const auto first_floor = std::ranges::find(tiles, Tile::floor);
    if (first_floor == tiles.end()) return std::nullopt;
    const auto end_at = [&](const Tile& tile, TextId from) {
        const auto index = static_cast<int>(&tile - tiles.data());
        return End{{{index % grid.width(), index / grid.width()}}, from};
    };
    const End first = end_at(*first_floor, "from.first_tile"_text);
    const End last =
        end_at(*std::find(tiles.rbegin(), tiles.rend(), Tile::floor), "from.last_tile"_text);

    std::vector<Opening> gaps = openings_of(grid);
    // The first or last tile may lie outside a frame that has two real openings.
    if (gaps.size() == 3) {
        std::erase_if(gaps, [&](const Opening& gap) {
            return (gap.front() == first.tiles[0]) != (gap.back() == last.tiles[0]) &&
                   leads_nowhere(grid, gap);
        });
    }
    if (gaps.size() == 2) {
        return Ends{{{gaps[0][0]}, "from.first_opening"_text},
                    {gaps[1], "from.second_opening"_text}};
    }
    if (gaps.size() != 1) return Ends{first, last};
    return Ends{gaps[0][0] == first.tiles[0] ? last : first, {gaps[0], "from.opening"_text}, true};
}

Status check_placeable(const Grid& grid, std::optional<Point> tile, TextId what) {
    if (!tile) return {};
    const auto [x, y] = *tile;
    if (!grid.contains(*tile)) {
        return fail("place.outside"_text, what, x, y, grid.width() - 1, grid.height() - 1);
    }
    const bool on_border = x == 0 || y == 0 || x == grid.width() - 1 || y == grid.height() - 1;
    if (grid.is_wall(*tile) && !on_border) return fail("place.in_wall"_text, what, x, y);
    return {};
}

/// A reader that can find a point or a symbol has made it the end already.
Check check_taken(const std::optional<EndChoice>& choice, const End& end, const RawMaze& raw) {
    if (!choice || given_as<Point>(choice) || end.is_chosen) return {};
    const auto symbol = given_as<std::string>(choice);
    if (symbol) return Fault{{"place.no_such_symbol"_text, *symbol}};
    return Fault{raw.layout ? "place.pixel_in_wall"_text : "place.no_picture"_text};
}

}  // namespace

std::vector<Opening> openings_of(const Grid& grid) {
    constexpr double least_wall = 0.5;  // A border that is mostly floor is no wall with gaps.
    if (wall_share_of_border(grid) < least_wall) return {};
    std::vector<Point> border = border_tiles(grid.size());
    const auto is_wall = [&](Point tile) { return grid.is_wall(tile); };
    std::rotate(border.begin(), std::ranges::find_if(border, is_wall), border.end());

    std::vector<Opening> openings;
    for (std::size_t i = 1; i < border.size(); ++i) {
        if (is_wall(border[i])) continue;
        if (is_wall(border[i - 1])) openings.emplace_back();
        openings.back().push_back(border[i]);
    }
    for (Opening& opening : openings) std::ranges::sort(opening, reads_before);
    std::ranges::sort(openings, reads_before, [](const Opening& opening) { return opening[0]; });
    return openings;
}

Check settle_ends(RawMaze& raw, const ReadOptions& options) {
    auto usual = unmarked_ends(raw.map.grid, raw.may_be_micromouse);
    if (!usual) return Fault{"read.no_floor"_text};
    if (Check fault = check_taken(options.start, raw.start, raw)) return fault;
    if (Check fault = check_taken(options.goal, raw.goal, raw)) return fault;
    const auto start = given_as<Point>(options.start);
    const auto goal = given_as<Point>(options.goal);
    if (const Status placed = place_endpoints(raw.map, start, goal); !placed)
        return Fault{placed.error()};
    if (start) raw.start = {{*start}, "from.choice"_text};
    if (goal) raw.goal = {{*goal}, "from.choice"_text};

    // With one end given where the other would be, the maze is played the other way round.
    // And where the file marks only a goal, elsewhere, a lone opening is the way in.
    const auto begins_in = [](const End& end, const End& other) {
        return !end.tiles.empty() && std::ranges::count(other.tiles, end.tiles[0]) > 0;
    };
    const bool enters = usual->goal_is_only_opening && !options.goal && raw.start.tiles.empty() &&
                        !raw.goal.tiles.empty() && !begins_in(raw.goal, usual->goal);
    if (enters || begins_in(raw.start, usual->goal) || begins_in(usual->start, raw.goal)) {
        std::swap(usual->start, usual->goal);
    }
    if (raw.start.tiles.empty()) raw.start = usual->start;
    if (raw.goal.tiles.empty() && !raw.is_own_map) raw.goal = usual->goal;
    raw.map.start = raw.start.tiles[0];
    raw.map.goals = raw.goal.tiles;
    return {};
}

bool has_unmarked_ends(const Map& map) {
    const auto usual = unmarked_ends(map.grid, false);
    return usual && usual->start.tiles[0] == map.start && usual->goal.tiles == map.goals;
}

Status place_endpoints(Map& map, std::optional<Point> start, std::optional<Point> goal) {
    if (Status fits = check_placeable(map.grid, start, "place.start"_text); !fits) return fits;
    if (Status fits = check_placeable(map.grid, goal, "place.goal"_text); !fits) return fits;
    // A share code in the title would no longer lead to this maze.
    const bool moves = (start && start != map.start) || (goal && map.goals != std::vector{*goal});
    if (moves && read_share_code(map.title)) map.title.clear();
    if (start) map.grid.set(*start, Tile::floor);
    if (goal) map.grid.set(*goal, Tile::floor);
    map.start = start.value_or(map.start);
    if (goal) map.goals = {*goal};
    return {};
}

}  // namespace warren
