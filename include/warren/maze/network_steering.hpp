#pragma once

#include <array>

#include "warren/maze/network.hpp"

namespace warren {

/// Where each arrow key leads from a cell, in the order of Direction; no_cell for an idle key.
/// Every way has a key of its own, the nearest in direction that can be had.
std::array<CellId, 4> ways_by_key(const Network& network, CellId cell);

CellId way_for_key(const Network& network, CellId cell, Direction key);

/// Where a key that is still held leads next, after a step from `previous` to `cell`: on round
/// every bend of a corridor, and through a junction only by a way that lies in its direction.
CellId way_for_held_key(const Network& network, CellId previous, CellId cell, Direction key);

/// The way nearest to the direction in which a stick is pushed (y down), if any is near it.
CellId way_for_stick(const Network& network, CellId cell, Place push);

/// The way that brings the rabbit nearest to a pointer, if any brings it nearer. It looks only one
/// passage ahead, so it never solves the maze.
CellId way_for_pointer(const Network& network, CellId cell, Place pointer);

}  // namespace warren
