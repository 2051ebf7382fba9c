#include "reading/second_opinion.hpp"

#include <algorithm>
#include <set>

#include "warren/maze/search.hpp"

namespace warren {
namespace {

/// A program draws in a few colours, and smoothing or compression makes many of them.
bool has_many_shades(const vision::Colours& colours) {
    constexpr std::size_t few = 16;
    std::set<std::uint32_t> shades;
    for (std::size_t i = 1; i < colours.values.size() && shades.size() <= few; ++i) {
        if (colours.values[i] != colours.values[i - 1]) shades.insert(colours.values[i]);
    }
    return shades.size() > few;
}

/// Every pixel along the shortest route. Empty if there is none.
std::vector<Point> pixels_of_route(const RawMaze& maze, Progress& progress) {
    const auto route = shortest_route(maze.map.grid, maze.map.start, maze.map.goals, progress);
    if (!route) return {};
    std::vector<Point> pixels{maze.layout->middle_of(maze.map.start)};
    for (const Point tile : tiles_of_route(maze.map.start, *route)) {
        for (const Point to = maze.layout->middle_of(tile); pixels.back() != to;) {
            const Point left = to - pixels.back();
            pixels.push_back(pixels.back() +
                             Point{std::clamp(left.x, -1, 1), std::clamp(left.y, -1, 1)});
        }
    }
    return pixels;
}

double share_on(const vision::Mask& mask, std::span<const Point> pixels,
                const vision::Sight& sight) {
    const auto is_set = [&](Point p) { return mask.at(sight.placement.to_mask(p)) != 0; };
    return share_of(std::ranges::count_if(pixels, is_set), pixels.size());
}

bool ends_differ(std::span<const Point> one, const vision::Sight& sight) {
    const auto is_near = [&](Point a, Point b) {
        return vision::distance(a, b) <= 2 * sight.corridor;
    };
    const auto joins = [&](Point first, Point last) {
        return is_near(first, sight.route.front()) && is_near(last, sight.route.back());
    };
    return !joins(one.front(), one.back()) && !joins(one.back(), one.front());
}

}  // namespace

bool is_gainsaid(const RawMaze& tiles, const vision::Sight& sight, const PictureInput& input) {
    constexpr double least_corridor = 4;   // In pixels. Tiles are the better judge of finer ones.
    constexpr double least_inside = 0.75;  // Only its first and last steps may be outside the maze.
    constexpr double coarse = 1.5;         // In corridors. No tile of the maze itself is so wide.
    const ReadOptions& options = input.options;
    const bool names_tiles = given_as<Point>(options.start) || given_as<Point>(options.goal);
    if (sight.finding == vision::Finding::no_maze || sight.corridor < least_corridor || names_tiles)
        return false;
    const bool is_exact = !has_many_shades(input.picture.colours);
    const bool is_sure = sight.is_sure();
    if (is_exact && !sight.is_whole()) return false;
    RawMaze settled = tiles;
    if (settle_ends(settled, options)) return false;
    const std::vector<Point> route = pixels_of_route(settled, input.progress);
    const bool is_plain = is_lattice(tiles.map.grid);
    const double inside = share_on(sight.outline, route, sight);
    const bool goes_round = is_exact && !is_sure ? inside == 0 : inside < least_inside;
    if (!is_plain && !route.empty() && goes_round) return true;
    // The first open tile may lie outside the maze, or on a light line that was taken for floor.
    const std::array start{settled.layout->middle_of(settled.map.start)};
    const bool is_stuck = is_sure || share_on(sight.walls, start, sight) > 0;
    const bool crosses_wall = sight.is_whole() && share_on(sight.walls, route, sight) > 0;
    // Tiles that are much larger than the corridors fit only a frame, and miss the maze inside it.
    const std::vector<int>& columns = settled.layout->columns;
    if (crosses_wall && columns.back() - columns.front() > coarse * sight.corridor * columns.size())
        return true;
    if (is_exact) return route.empty() && !is_plain && is_stuck;
    if (route.empty()) return is_sure || !is_plain;
    if (is_sure && sight.ends_from == vision::EndsFrom::gaps && ends_differ(route, sight))
        return true;

    // Stains and scraps of a pale wall pass for marks, but then the route between them is unsure.
    const bool is_marked = !tiles.start.tiles.empty() && !tiles.start.is_chosen;
    const bool has_colour = std::ranges::any_of(sight.marks, &vision::Mark::is_coloured);
    const std::size_t openings = openings_of(tiles.map.grid).size();
    if (is_marked && !is_sure && (!has_colour || openings == 2 || !sight.route.empty()))
        return true;
    // Spare openings may be pale walls that were lost, and then so are others inside.
    if (!is_sure && openings > 2) return true;
    return crosses_wall && (!is_plain || !sight.route.empty());
}

}  // namespace warren
