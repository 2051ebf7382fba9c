#include "warren/maze/network_geometry.hpp"

#include "warren/maze/picture_network.hpp"

namespace warren {
namespace {

/// Of the cell's sides with nothing beyond them, the one that best faces that way.
std::optional<Doorway> doorway_facing(const Network& network, CellId cell, Place facing) {
    std::optional<Doorway> best;
    for (int side = 0; side < network.tiling().sides(); ++side) {
        const Curve edge = network.tiling().edge(network.site(cell), side);
        if (edge.from == edge.to || network.beside(cell, side) != no_cell) continue;
        const Place outward = edge.heading(0.5).turned(-half_turn / 2);
        if (!best || outward.dot(facing) > best->outward.dot(facing)) {
            best = {cell, side, edge.at(0.5), outward};
        }
    }
    return best;
}

// Each corner of the cell has one piece of wall, which its two sides decide.
void add_weave_walls(const Network& network, CellId cell, std::vector<Curve>& walls,
                     unsigned gaps) {
    constexpr std::array<Place, 4> outward{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    constexpr double inset = weave_corridor / 2;
    const unsigned open = network.open_sides(cell) | gaps;
    const bool bridge = network.is_bridge(cell);
    for (int side = 0; side < 4; ++side) {
        const int next = (side + 1) % 4;
        const auto at = [&](double first, double second) {
            return network.centre(cell) + outward[side] * first + outward[next] * second;
        };
        const bool first_open = (open >> side & 1) != 0;
        const bool second_open = (open >> next & 1) != 0;
        if (first_open && second_open) {
            walls.push_back({at(0.5, inset), at(inset, 0.5), -half_turn / 2});
        } else if (first_open) {
            walls.push_back({at(0.5, inset), at(0, inset)});
            if (bridge) walls.push_back({at(inset, inset), at(inset, 0.5)});
        } else if (second_open) {
            walls.push_back({at(inset, 0), at(inset, 0.5)});
            if (bridge) walls.push_back({at(inset, inset), at(0.5, inset)});
        } else {
            walls.push_back({at(inset, 0), at(0, inset), half_turn / 2});
        }
    }
}

}  // namespace

// The ends lie toward the top left and the bottom right, and top and bottom are preferred.
std::optional<Doorway> entrance_of(const NetworkMaze& maze) {
    return doorway_facing(maze.network, maze.start, {-0.9, -1});
}

std::optional<Doorway> exit_of(const NetworkMaze& maze) {
    return doorway_facing(maze.network, maze.goal, {0.9, 1});
}

void add_walls(const Network& network, CellId cell, std::vector<Curve>& walls, unsigned gaps) {
    if (network.shape() == CellShape::weave) return add_weave_walls(network, cell, walls, gaps);
    for (int side = 0; side < network.tiling().sides(); ++side) {
        const CellId next = network.beside(cell, side);
        if (network.is_open(cell, side) || (gaps >> side & 1) != 0) continue;
        if (next != no_cell && next < cell) continue;
        const Curve edge = network.tiling().edge(network.site(cell), side);
        if (edge.from != edge.to) walls.push_back(edge);
    }
}

std::vector<Curve> border_of(const Network& network, CellId cell) {
    std::vector<Curve> border;
    for (int side = 0; side < network.tiling().sides(); ++side) {
        const Curve edge = network.tiling().edge(network.site(cell), side);
        if (edge.from != edge.to) border.push_back(edge);
    }
    return border;
}

Place CentreLine::at(double share) const {
    const double middle = halves[0].length() / (halves[0].length() + halves[1].length());
    return share < middle ? halves[0].at(share / middle)
                          : halves[1].at((share - middle) / (1 - middle));
}

CentreLine centre_line(const Network& network, CellId from, CellId to) {
    const int side = network.side_toward(from, to);
    const CellId next = network.beside(from, side);
    const Place door =
        next == to ? network.tiling().edge(network.site(from), side).at(0.5) : network.centre(next);
    const double turn = network.tiling().turn_between(network.site(from), network.site(to)) / 2;
    return {{{{network.centre(from), door, turn}, {door, network.centre(to), turn}}},
            next == to ? no_cell : next};
}

Bounds bounds_of(const Network& network) {
    if (const Backdrop* const picture = network.backdrop()) {
        const Place corner{1.0 * picture->size.width, 1.0 * picture->size.height};
        return {{}, corner * (1 / picture->cell_pixels())};
    }
    Bounds bounds;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        for (int side = 0; side < network.tiling().sides(); ++side) {
            if (network.beside(cell, side) != no_cell) continue;
            const Curve edge = network.tiling().edge(network.site(cell), side);
            if (edge.from == edge.to) continue;
            for (const double share : {0.0, 0.5, 1.0}) bounds.add(edge.at(share));
        }
    }
    return bounds;
}

std::vector<CellId> cells_near(const Network& network, Bounds area) {
    constexpr double farthest_corner = 1.1;
    std::vector<CellId> cells;
    for (const Point site : network.tiling().sites_near(area)) {
        const CellId cell = network.cell_on(site);
        if (cell != no_cell && area.grown(farthest_corner).contains(network.centre(cell))) {
            cells.push_back(cell);
        }
    }
    return cells;
}

CellId cell_at(const Network& network, Place place) {
    const std::vector<CellId> near = cells_near(network, {place, place});
    if (network.backdrop() && !near.empty()) {
        return std::ranges::min(
            near, {}, [&](CellId cell) { return (network.centre(cell) - place).length(); });
    }
    // The distance from an arc's centre, or across a line, tells the side that a place is on.
    const auto is_inside = [&](const Curve& edge) {
        const Place inward = edge.heading(0.5).turned(half_turn / 2);
        if (edge.turn == 0) return (place - edge.from).dot(inward) > -1e-9;
        const double radius = edge.length() / edge.turn;
        const double distance = (place - edge.at(0.5) - inward * radius).length();
        return (radius > 0 ? radius - distance : radius + distance) > -1e-9;
    };
    for (const CellId cell : near) {
        if (std::ranges::all_of(border_of(network, cell), is_inside)) return cell;
    }
    return no_cell;
}

}  // namespace warren
