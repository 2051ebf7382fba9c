#pragma once

#include "warren/base/progress.hpp"
#include "warren/maze/generate.hpp"
#include "warren/maze/network.hpp"
#include "warren/maze/random.hpp"

namespace warren {

/// Kruskal's walls are put in order by dealing them into piles. With so many, few walls tie.
inline constexpr std::size_t kruskal_piles = 256;

/// Makes one tree of a network that has no passages, and whose cells all hang together.
using NetworkCarver = void (*)(Network&, Random&, Progress&);

/// Null for an algorithm that needs rows.
NetworkCarver carver_for(Algorithm algorithm);

/// Moves passages of a tree until no cell has more than max_ways.
void limit_ways(Network& network, Progress& progress);

/// Digs tunnels under the straight corridors of a tree of squares, which stays a tree.
void add_crossings(Network& network, Random& random, Progress& progress);

void open_dead_ends(Network& network, int percent, Random& random, Progress& progress);

}  // namespace warren
