#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

/// Share codes hold these numbers, so a new algorithm goes last.
enum class Algorithm : std::uint8_t {
    backtracker,
    prim,
    kruskal,
    wilson,
    eller,
    hunt_and_kill,
    division,
    sidewinder,
    binary_tree,
    growing_tree,
};

inline constexpr std::array<std::string_view, 10> algorithm_names{
    "backtracker",   "prim",     "kruskal",    "wilson",      "eller",
    "hunt-and-kill", "division", "sidewinder", "binary-tree", "growing-tree"};

inline constexpr int min_generated_side = 5;

/// Everything that decides a generated maze.
struct Blueprint {
    Size size;
    Algorithm algorithm = Algorithm::backtracker;
    int loops_percent = 0;  ///< The share of dead ends to open.
    std::uint64_t seed = 0;
};

/// Refuses a side that is out of range or even. For an even one, it names the nearest odd sides.
Status check_generated_size(Size size);

/// The size must have passed check_generated_size.
Grid generate(const Blueprint& blueprint, Progress& progress = Progress::unwatched());

/// How a maze was made, for watching. Applying every change to `before` gives the finished maze.
struct Making {
    struct Change {
        Point tile;
        Tile becomes;
    };
    Grid before;
    std::vector<Change> changes;
};

Making record_making(const Blueprint& blueprint, Progress& progress = Progress::unwatched());

}  // namespace warren
