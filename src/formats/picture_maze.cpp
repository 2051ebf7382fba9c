#include "warren/formats/picture_maze.hpp"

#include <utility>

#include "packed_pixels.hpp"
#include "warren/maze/network_search.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren {
namespace {

/// Enough to fill a large window sharply.
constexpr std::size_t usual_backdrop_pixels = 2'200'000;

/// With fewer pixels from one corridor to the next, thin walls would fade.
constexpr double least_corridor_pixels = 12;

Size shrunk(Size size, int shrink) {
    return {(size.width - 1) / shrink + 1, (size.height - 1) / shrink + 1};
}

int shrink_for(Size size, const vision::CorridorGraph& graph) {
    double corridor = 0;
    for (const auto& [first, second] : graph.edges)
        corridor += vision::distance(graph.nodes[first], graph.nodes[second]) / graph.edges.size();
    for (int shrink = 1;; ++shrink) {
        const bool can_spare = corridor / (shrink + 1) >= least_corridor_pixels;
        if (shrunk(size, shrink).area() <=
            (can_spare ? usual_backdrop_pixels : max_backdrop_pixels))
            return shrink;
    }
}

/// As it looks on white.
std::uint32_t mean_colour(const vision::Colours& picture, vision::Box box) {
    std::array<std::uint64_t, 3> ink{};
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            const std::uint32_t colour = picture[{x, y}];
            for (int i = 0; i < 3; ++i) ink[i] += (~colour >> 8 * i & 0xFF) * (colour >> 24);
        }
    }
    std::uint32_t mean = 0xFFFFFFFF;
    for (int i = 0; i < 3; ++i)
        mean -= static_cast<std::uint32_t>(ink[i] / (255 * box.size().area())) << 8 * i;
    return mean;
}

}  // namespace

Result<Setup> picture_setup(const vision::Colours& picture, const vision::CorridorGraph& graph,
                            std::string title) {
    const int shrink = shrink_for(picture.size, graph);
    Backdrop backdrop{shrunk(picture.size, shrink), {}, shrink, graph.nodes};
    backdrop.pixels.reserve(backdrop.size.area());
    for (int y = 0; y < picture.size.height; y += shrink) {
        for (int x = 0; x < picture.size.width; x += shrink) {
            const auto box = vision::Box{x, y, x + shrink, y + shrink};
            backdrop.pixels.push_back(
                as_packed(mean_colour(picture, box.within(vision::Box::of(picture.size)))));
        }
    }
    std::vector<std::array<CellId, 2>> passages;
    passages.reserve(graph.edges.size());
    for (const auto& [first, second] : graph.edges) passages.push_back({first, second});
    auto maze = maze_on(std::move(backdrop), std::move(passages), graph.start, graph.goal);
    if (!maze) return maze.failure();
    return Setup{.mode = shaped_mode,
                 .board = HeldCells{std::make_shared<const NetworkMaze>(std::move(*maze)),
                                    std::move(title)}};
}

std::vector<Point> route_on_backdrop(const NetworkMaze& maze) {
    std::vector<Point> route;
    for (const CellId cell : solve(maze)) route.push_back(maze.network.backdrop()->pixel_of(cell));
    return route;
}

Picture picture_of(const NetworkMaze& maze, bool with_answer) {
    const Backdrop& backdrop = *maze.network.backdrop();
    Picture picture(backdrop.size);
    picture.colours.size = backdrop.size;
    picture.colours.values = backdrop.pixels;
    if (with_answer) draw_route_on(picture, route_on_backdrop(maze), backdrop.cell_pixels());
    return picture;
}

}  // namespace warren
