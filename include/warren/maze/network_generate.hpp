#pragma once

#include <cstdint>

#include "warren/maze/generate.hpp"
#include "warren/maze/network.hpp"
#include "warren/maze/silhouette.hpp"

namespace warren {

inline constexpr int network_levels = 5;

/// All that decides a generated network, but for its size.
struct NetworkRecipe {
    CellShape shape = CellShape::square;
    Algorithm algorithm = Algorithm::backtracker;
    int loops_percent = 0;  ///< The share of dead ends to open, from 0 to 100.
    std::uint64_t seed = 0;
    const Silhouette* figure = nullptr;  ///< What the maze fills, if not the whole tiling.
};

/// Refuses the algorithms that work row by row.
Status check_network_algorithm(Algorithm algorithm);

/// Refuses at once what check_network_algorithm, check_tiling_size or sites_within refuses.
Result<NetworkMaze> generate_network(const NetworkRecipe& recipe, Size size,
                                     Progress& progress = Progress::unwatched());

/// For a level from 1 to network_levels. A figure is always large enough to be told.
Result<NetworkMaze> generate_network_level(const NetworkRecipe& recipe, int level,
                                           Progress& progress = Progress::unwatched());

}  // namespace warren
