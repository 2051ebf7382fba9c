#pragma once

#include <optional>
#include <vector>

#include "warren/maze/network.hpp"

namespace warren {

/// The corridors of a weave are narrower than its cells, so that a crossing can be seen.
inline constexpr double weave_corridor = 0.68;

/// A side of a cell on the rim, to be left open as the way in or out.
struct Doorway {
    CellId cell = no_cell;
    int side = 0;
    Place middle;
    Place outward;  ///< Of length 1.
};

std::optional<Doorway> entrance_of(const NetworkMaze& maze);

/// None where the goal is the centre of a circle.
std::optional<Doorway> exit_of(const NetworkMaze& maze);

/// Adds the cell's walls, but for those at the sides whose bits are in `gaps`. A wall between two
/// cells comes with the lower of them. A bridge's walls include the mouths of its tunnel.
void add_walls(const Network& network, CellId cell, std::vector<Curve>& walls, unsigned gaps = 0);

/// The edge of the cell, clockwise.
std::vector<Curve> border_of(const Network& network, CellId cell);

/// The middle of a passage, from one cell's centre to the other's.
struct CentreLine {
    std::array<Curve, 2> halves;
    CellId under = no_cell;  ///< The bridge that hides the middle of a tunnel.

    /// At a share of the whole length.
    Place at(double share) const;
};

CentreLine centre_line(const Network& network, CellId from, CellId to);

/// Holds every cell, or the whole of a backdrop.
Bounds bounds_of(const Network& network);

/// Every cell with a part or a wall in the area, and some close by. The cost follows the area.
std::vector<CellId> cells_near(const Network& network, Bounds area);

/// no_cell outside the maze.
CellId cell_at(const Network& network, Place place);

}  // namespace warren
