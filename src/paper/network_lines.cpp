#include "chains.hpp"
#include "end_pictures.hpp"
#include "warren/maze/network_geometry.hpp"

namespace warren {
namespace {

using Doorways = std::array<std::optional<Doorway>, 2>;

/// A bit for each side of the cell that is a way in or out.
unsigned gaps_at(const Doorways& doors, CellId cell) {
    unsigned gaps = 0;
    for (const std::optional<Doorway>& door : doors) {
        if (door && door->cell == cell) gaps |= 1U << door->side;
    }
    return gaps;
}

std::vector<Curve> rim_walls(const Network& network, const Doorways& doors) {
    std::vector<Curve> walls;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        unsigned left_out = gaps_at(doors, cell);
        for (int side = 0; side < network.tiling().sides(); ++side) {
            if (network.beside(cell, side) != no_cell) left_out |= 1U << side;
        }
        add_walls(network, cell, walls, left_out);
    }
    return walls;
}

/// White corridors on grey, so that the space between two of them is not taken for a third.
std::vector<Imprint> weave_ground(const Network& network, const Doorways& doors) {
    std::vector<Curve> mesh;
    std::vector<Curve> corridors;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        const Place centre = network.centre(cell);
        for (const CellId next : network.neighbours(cell)) {
            if (cell < next) mesh.push_back({centre, network.centre(next)});
        }
        for (const CellId next : network.ways(cell)) {
            if (cell < next) corridors.push_back({centre, network.centre(next)});
        }
    }
    for (const std::optional<Doorway>& door : doors) {
        if (door) corridors.push_back({network.centre(door->cell), door->middle});
    }
    return {{.contours = share(chained(mesh)), .pen = 1.1, .colour = 0xD2D2D2},
            {.contours = share(chained(corridors)), .pen = weave_corridor, .colour = 0xFFFFFF}};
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
            halves[0].to = halves[0].at(0.55);
            halves[1].from = halves[1].at(0.45);
        }
        if (!curves.empty()) cut_corner(curves.back(), halves[0]);
        curves.insert(curves.end(), halves.begin(), halves.end());
    }
    return curves;
}

}  // namespace

MazeLines lines_of(const NetworkMaze& maze, std::span<const CellId> answer) {
    const Network& network = maze.network;
    const Doorways doors{entrance_of(maze), exit_of(maze)};
    std::vector<Curve> walls;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        add_walls(network, cell, walls, gaps_at(doors, cell));
    }
    MazeLines lines{.bounds = bounds_of(network).grown(0.1), .walls = share(chained(walls))};
    if (network.shape() == CellShape::triangle) lines.corridor = 1.4;
    if (network.shape() == CellShape::weave) {
        lines.corridor = weave_corridor;
        lines.ground = weave_ground(network, doors);
    } else if (network.count() < network.tiling().count()) {
        lines.rim = share(chained(rim_walls(network, doors)));
    }

    std::vector<Curve> route = route_curves(network, answer);
    const std::array ends{maze.start, maze.goal};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const Place centre = network.centre(ends[end]);
        if (const std::optional<Doorway>& door = doors[end]) {
            add_end_outside(lines, door->middle, door->outward);
            if (!route.empty()) route.push_back({centre, door->middle});
        } else {
            const bool is_hub =
                network.shape() == CellShape::circle && network.site(ends[end]).y == 0;
            add_end_inside(lines, centre, is_hub ? 1.15 : 0.7 * lines.corridor);
        }
    }
    lines.answer = share(chained(route));
    return lines;
}

}  // namespace warren
