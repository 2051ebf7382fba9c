#include <algorithm>
#include <array>

#include "reading/raw_maze.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

using Opening = std::vector<Point>;

bool reads_before(Point a, Point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/// The gaps in the outer wall, in reading order. A border that is mostly floor is no wall.
std::vector<Opening> openings_of(const Grid& grid) {
    std::vector<Point> border = border_tiles(grid.size());
    const auto is_wall = [&](Point tile) { return grid.is_wall(tile); };
    if (std::ranges::count_if(border, is_wall) * 2 < std::ssize(border)) return {};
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

std::optional<Endpoints> micromouse_endpoints(const Grid& grid) {
    const int side = grid.width();
    if (grid.height() != side || (side != 33 && side != 65)) return std::nullopt;
    const Point post{side / 2, side / 2};
    const auto is_open = [&](Direction way) { return grid.is_floor(neighbour(post, way)); };
    const auto is_wall = [&](Point tile) { return grid.is_wall(tile); };
    if (!std::ranges::all_of(all_directions, is_open) ||
        !std::ranges::all_of(border_tiles(grid.size()), is_wall)) {
        return std::nullopt;
    }
    return Endpoints{
        {1, side - 2},
        {post - Point{1, 1}, post + Point{1, -1}, post + Point{-1, 1}, post + Point{1, 1}},
        "from.mouse_corner"_text,
        "from.mouse_centre"_text};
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

Status open_endpoints(Grid& grid, std::optional<Point> start, std::optional<Point> goal) {
    if (Status placeable = check_placeable(grid, start, "place.start"_text); !placeable) {
        return placeable;
    }
    if (Status placeable = check_placeable(grid, goal, "place.goal"_text); !placeable) {
        return placeable;
    }
    if (start) grid.set(*start, Tile::floor);
    if (goal) grid.set(*goal, Tile::floor);
    return {};
}

struct MarkerPair {
    Symbol start;
    Symbols goals;
    bool works_alone;  ///< Whether one half is a marker without the other.
};

std::optional<MarkerPair> marker_pair_in(const Sightings& sightings) {
    const std::array<MarkerPair, 9> pairs{{{'S', u"EFG", true},
                                           {'A', u"B", false},
                                           {'P', u".", false},
                                           {'2', u"3", true},
                                           {emoji_symbol(U'🚩'), {emoji_symbol(U'🏁')}, true},
                                           {u'起', u"终", true},
                                           {u'入', u"出", true},
                                           {'S', u"T", false},
                                           {'P', u"EFG", false}}};
    const auto seen = [&](Symbol symbol) { return sightings.contains(symbol); };
    const auto seen_once = [&](Symbol s) { return seen(s) && sightings.at(s).size() == 1; };
    for (const MarkerPair& pair : pairs) {
        if (seen(pair.start) && std::ranges::any_of(pair.goals, seen)) return pair;
    }
    for (const MarkerPair& pair : pairs) {
        if (!pair.works_alone) continue;
        if (seen_once(pair.start) || std::ranges::any_of(pair.goals, seen_once)) return pair;
    }
    if (seen('G') && !seen('S')) return pairs[0];
    return std::nullopt;
}

}  // namespace

Result<Symbols> take_markers(RawMaze& raw, const Sightings& sightings, const ReadOptions& options) {
    const auto pair = marker_pair_in(sightings);
    if (!pair) return Symbols();
    if (const auto starts = sightings.find(pair->start); starts != sightings.end()) {
        if (starts->second.size() > 1 && !options.start) {
            return fail_at(starts->second[1].line, "read.two_starts"_text);
        }
        raw.start = starts->second[0].tile;
        raw.start_from = {"from.marker"_text, name_of(pair->start)};
    }
    std::string names;
    for (const Symbol symbol : pair->goals) {
        if (!sightings.contains(symbol)) continue;
        for (const Sighting& goal : sightings.at(symbol)) raw.goals.push_back(goal.tile);
        names += (names.empty() ? "" : "/") + name_of(symbol);
    }
    raw.goal_from = {"from.marker"_text, names};
    return pair->start + pair->goals;
}

std::optional<Endpoints> unmarked_endpoints(const Grid& grid, bool may_be_micromouse) {
    if (auto contest = may_be_micromouse ? micromouse_endpoints(grid) : std::nullopt)
        return contest;
    const auto tiles = grid.tiles();
    const auto first_index = std::ranges::find(tiles, Tile::floor) - tiles.begin();
    if (first_index == std::ssize(tiles)) return std::nullopt;
    const auto last_index = tiles.rend() - std::find(tiles.rbegin(), tiles.rend(), Tile::floor) - 1;
    const auto tile_at = [&](std::ptrdiff_t index) {
        return Point{static_cast<int>(index % grid.width()),
                     static_cast<int>(index / grid.width())};
    };
    const Point first = tile_at(first_index);
    const Point last = tile_at(last_index);

    const std::vector<Opening> openings = openings_of(grid);
    if (openings.size() == 2) {
        return Endpoints{openings[0][0], openings[1], "from.first_opening"_text,
                         "from.second_opening"_text};
    }
    if (openings.size() != 1) {
        return Endpoints{first, {last}, "from.first_tile"_text, "from.last_tile"_text};
    }
    if (openings[0][0] == first) {
        return Endpoints{last, openings[0], "from.last_tile"_text, "from.opening"_text};
    }
    return Endpoints{first, openings[0], "from.first_tile"_text, "from.opening"_text};
}

Status settle_endpoints(RawMaze& raw, const ReadOptions& options) {
    auto usual = unmarked_endpoints(raw.grid, raw.may_be_micromouse);
    if (!usual) return fail("read.no_floor"_text);
    if (Status opened = open_endpoints(raw.grid, options.start, options.goal); !opened) {
        return opened;
    }
    // Where the file marks only a goal, a lone opening is the way in.
    const bool enters = !raw.start && !raw.goals.empty() &&
                        usual->goal_from.id() == "from.opening"_text &&
                        std::ranges::count(usual->goals, raw.goals[0]) == 0;
    if (options.start) {
        raw.start = options.start;
        raw.start_from = "from.choice"_text;
    }
    if (options.goal) {
        raw.goals = {*options.goal};
        raw.goal_from = "from.choice"_text;
    }
    // With one end given where the other would be, the maze is played the other way round.
    if ((enters && !options.start && !options.goal) ||
        (raw.start && std::ranges::count(usual->goals, *raw.start) > 0) ||
        std::ranges::count(raw.goals, usual->start) > 0) {
        usual = Endpoints{usual->goals[0], {usual->start}, usual->goal_from, usual->start_from};
    }
    if (!raw.start) {
        raw.start = usual->start;
        raw.start_from = usual->start_from;
    }
    if (raw.goals.empty()) {
        raw.goals = usual->goals;
        raw.goal_from = usual->goal_from;
    }
    return {};
}

Status place_endpoints(Map& map, std::optional<Point> start, std::optional<Point> goal) {
    if (Status opened = open_endpoints(map.grid, start, goal); !opened) return opened;
    // A share code in the title would no longer lead to this maze.
    const bool moves = (start && start != map.start) || (goal && map.goals != std::vector{*goal});
    if (moves && read_share_code(map.title)) map.title.clear();
    if (start) map.start = *start;
    if (goal) map.goals = {*goal};
    return {};
}

}  // namespace warren
