#include "chains.hpp"
#include "end_pictures.hpp"
#include "warren/maze/network_geometry.hpp"

namespace warren {
namespace {

unsigned gap_at(const std::optional<Doorway>& door, CellId cell) {
    return door && door->cell == cell ? 1U << door->side : 0;
}

/// Where a ring splits, the way along it need not go on to a cell's centre and then double back.
void cut_corner(Curve& in, Curve& out) {
    if (in.heading(1).dot(out.heading(0)) > -0.2) return;
    if (in.turn != 0) {
        in = {in.from, in.at(0.5), in.turn / 2};
        out.from = in.to;
    } else if (out.turn != 0) {
        out = {out.at(0.5), out.to, out.turn / 2};
        in.to = out.from;
    }
}

std::vector<Curve> route_curves(const Network& network, std::span<const CellId> route) {
    std::vector<Curve> curves;
    for (std::size_t i = 1; i < route.size(); ++i) {
        auto [halves, under] = centre_line(network, route[i - 1], route[i]);
        if (under != no_cell) {
            // It stops short of the bridge's walls, so that it is seen to pass beneath.
            halves[0].to = halves[0].at(0.5);
            halves[1].from = halves[1].at(0.5);
        }
        if (!curves.empty()) cut_corner(curves.back(), halves[0]);
        curves.insert(curves.end(), halves.begin(), halves.end());
    }
    return curves;
}

}  // namespace

MazeLines lines_of(const NetworkMaze& maze, std::span<const CellId> answer) {
    const Network& network = maze.network;
    const std::array doors{entrance_of(maze), exit_of(maze)};
    std::vector<Curve> walls;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        add_walls(network, cell, walls, gap_at(doors[0], cell) | gap_at(doors[1], cell));
    }
    MazeLines lines{.bounds = bounds_of(network).grown(0.1),
                    .corridor = network.shape() == CellShape::weave ? weave_corridor : 1,
                    .walls = share(chained(walls)),
                    .solids = share({})};

    std::vector<Curve> route = route_curves(network, answer);
    const std::array ends{maze.start, maze.goal};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const Place centre = network.centre(ends[end]);
        if (const std::optional<Doorway>& door = doors[end]) {
            add_end_outside(lines, door->middle, door->outward);
            if (!route.empty()) route.push_back({centre, door->middle});
        } else {
            const bool is_hub = network.shape() == CellShape::circle && network.site(ends[end]).y == 0;
            add_end_inside(lines, centre, is_hub ? 1.15 : 0.7 * lines.corridor);
        }
    }
    lines.answer = share(chained(route));
    return lines;
}

}  // namespace warren
