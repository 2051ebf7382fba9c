#pragma once

#include "lattice.hpp"

namespace warren {

// Each of these makes a spanning tree. The order in which it draws random numbers is part of what
// a seed means, so it must never change.

// One tree that grows: backtracker.cpp and growing.cpp.
void carve_backtracker(Lattice& lattice, Carving& carving);
void carve_prim(Lattice& lattice, Carving& carving);
void carve_wilson(Lattice& lattice, Carving& carving);
void carve_hunt_and_kill(Lattice& lattice, Carving& carving);
void carve_growing_tree(Lattice& lattice, Carving& carving);

// Many trees that merge: merging.cpp.
void carve_kruskal(Lattice& lattice, Carving& carving);
void carve_eller(Lattice& lattice, Carving& carving);
void carve_sidewinder(Lattice& lattice, Carving& carving);
void carve_binary_tree(Lattice& lattice, Carving& carving);

/// Recursive division, which builds walls where the others carve passages.
Grid divide(Size size, Carving& carving);

/// Opens walls until that share of the dead ends is gone.
void open_loops(Grid& grid, int percent, Carving& carving);

}  // namespace warren
