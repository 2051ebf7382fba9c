#pragma once

#include "warren/maze/grid.hpp"
#include "warren/maze/search.hpp"

namespace warren {

/// How many of the tile's four neighbours are floor.
inline int count_exits(const Grid& grid, Point tile) {
    int exits = 0;
    for (const Direction direction : all_directions) {
        exits += grid.is_floor(neighbour(tile, direction)) ? 1 : 0;
    }
    return exits;
}

/// Floor tiles with exactly one floor neighbour.
int count_dead_ends(const Grid& grid);

/// Branches of four or more tiles that leave the route before its end.
int count_decoys(const Grid& grid, Point start, const Route& route);

}  // namespace warren
