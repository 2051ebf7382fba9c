#include "warren/maze/network_generate.hpp"

#include <cassert>
#include <tuple>
#include <utility>

#include "network/carving.hpp"
#include "warren/base/strings.hpp"
#include "warren/maze/effort.hpp"
#include "warren/maze/network_search.hpp"

namespace warren {
namespace {

struct NetworkLevel {
    std::array<int, shape_names.size()> across;  ///< In the order of CellShape.
    int min_route;
    int max_route;
    int min_decoys;
};

constexpr std::array<NetworkLevel, network_levels> network_level_table{{
    {{7, 6, 9, 4, 7}, 12, 22, 2},
    {{10, 9, 15, 5, 10}, 26, 40, 3},
    {{13, 12, 19, 7, 13}, 44, 60, 5},
    {{16, 15, 23, 9, 17}, 64, 86, 7},
    {{20, 19, 29, 11, 21}, 90, 150, 10},
}};

/// The gaps in a word or a picture may be finer than its strokes, so its levels start so many cells
/// wider than its least size. In the order of CellShape.
constexpr std::array<int, shape_names.size()> figure_margins{5, 5, 7, 3, 5};

/// The cells and the ends, with no passages. The ends are the cells farthest to the top left and
/// the bottom right, so there is open ground beyond each, but a circle runs to its centre.
Result<NetworkMaze> blank_maze(const NetworkRecipe& recipe, Size size, Progress& progress) {
    if (const Status known = check_network_algorithm(recipe.algorithm); !known) {
        return known.failure();
    }
    if (const Status fits = check_tiling_size(recipe.shape, size); !fits) return fits.failure();
    auto sites = recipe.figure ? sites_within(*recipe.figure, recipe.shape, size, progress)
                               : Tiling::make(recipe.shape, size)->sites();
    if (!sites) return sites.failure();

    NetworkMaze maze{Network(recipe.shape, size, std::move(*sites))};
    const Network& network = maze.network;
    const int rim = network.tiling().rows() - 1;
    const bool whole_circle = recipe.shape == CellShape::circle && !recipe.figure;
    int least = std::numeric_limits<int>::max();
    int most = 0;
    for (CellId cell = whole_circle ? network.cell_on({0, rim}) : 0; cell < network.count();
         ++cell) {
        const Point anchor = network.anchor(cell);
        const int along = anchor.x + anchor.y;
        if (along < least) std::tie(least, maze.start) = std::pair(along, cell);
        if (along >= most) std::tie(most, maze.goal) = std::pair(along, cell);
    }
    if (whole_circle) maze.goal = 0;
    return maze;
}

void carve(Network& network, const NetworkRecipe& recipe, Random& random, Progress& progress) {
    carver_for(recipe.algorithm)(network, random, progress);
    limit_ways(network, progress);
    if (recipe.shape == CellShape::weave) add_crossings(network, random, progress);
    if (recipe.loops_percent > 0) open_dead_ends(network, recipe.loops_percent, random, progress);
}

/// Carves the blank maze up to `tries` times, and keeps the first with no fault, or else the one
/// with the least. `fault_of` is told the least so far, so that it can give up early.
template <typename Fault>
NetworkMaze best_carving(const NetworkMaze& blank, const NetworkRecipe& recipe, Random random,
                         int tries, Fault fault_of, Progress& progress) {
    NetworkMaze best = blank;
    int least = std::numeric_limits<int>::max();
    for (int tried = 0; tried < tries && least > 0; ++tried) {
        NetworkMaze maze = blank;
        carve(maze.network, recipe, random, progress);
        const int fault = fault_of(maze, least);
        if (fault >= least) continue;
        least = fault;
        best = std::move(maze);
    }
    return best;
}

/// A figure gets as many cells as the level has without one, or more if its likeness needs them.
/// Then it still grows with the level, by a tenth of its least width each time.
Result<NetworkMaze> blank_level(const NetworkRecipe& recipe, int level, Progress& progress) {
    const Size plain =
        size_across(recipe.shape,
                    network_level_table[level - 1].across[static_cast<std::size_t>(recipe.shape)]);
    if (!recipe.figure) return blank_maze(recipe, plain, progress);
    const Result<int> least = least_across(recipe.shape, *recipe.figure);
    if (!least) return least.failure();
    const int cells = Tiling::make(recipe.shape, plain)->count();
    const int margin =
        recipe.figure->is_stock ? 0 : figure_margins[static_cast<std::size_t>(recipe.shape)];
    for (int across = *least + margin + (*least * (level - 1) + 9) / 10;;) {
        Result<NetworkMaze> blank =
            blank_maze(recipe, size_across(recipe.shape, across, recipe.figure), progress);
        if (!blank || blank->network.count() >= cells) return blank;
        // Fitting a figure is slow, so skip ahead: its cells grow as the square of its width.
        const int square = across * across * cells / blank->network.count();
        do ++across;
        while (across * across < square);
    }
}

int distance_outside(int value, int low, int high) {
    return std::abs(value - std::clamp(value, low, high));
}

}  // namespace

Status check_network_algorithm(Algorithm algorithm) {
    if (carver_for(algorithm) != nullptr) return {};
    return fail("network.needs_rows"_text, name_in(algorithm_names, algorithm));
}

Result<NetworkMaze> generate_network(const NetworkRecipe& recipe, Size size, Progress& progress) {
    Result<NetworkMaze> maze = blank_maze(recipe, size, progress);
    Random random(recipe.seed);
    if (maze) carve(maze->network, recipe, random, progress);
    return maze;
}

Result<NetworkMaze> generate_network_level(const NetworkRecipe& recipe, int level,
                                           Progress& progress) {
    assert(level >= 1 && level <= network_levels);
    const NetworkLevel& wanted = network_level_table[level - 1];
    const Result<NetworkMaze> blank = blank_level(recipe, level, progress);
    if (!blank) return blank.failure();

    const auto fault_of = [&](const NetworkMaze& maze, int to_beat) {
        const std::vector<CellId> route = solve(maze, progress);
        const int steps = static_cast<int>(route.size()) - 1;
        const int fault = 10 * std::max(wanted.min_decoys - count_decoys(maze.network, route), 0);
        if (!recipe.figure)
            return fault + distance_outside(steps, wanted.min_route, wanted.max_route);
        // A figure may have far more cells than the level, so its route says too little.
        const int most = level_effort_bounds[level] - 1;
        if (fault + steps - most >= to_beat) return to_beat;  // No solver beats the route.
        return fault +
               distance_outside(effort_of(maze, progress), level_effort_bounds[level - 1], most);
    };
    // Only the backtracker winds enough to meet the table, so the others are not tried for long.
    const bool can_meet = recipe.algorithm == Algorithm::backtracker && recipe.loops_percent == 0;
    const int cells = blank->network.count();
    const int tries = recipe.figure ? std::max(50'000 / cells, 1)
                      : can_meet    ? 1000
                                    : std::clamp(20'000 / cells, 1, 24);
    const Random random(Random(recipe.seed).next() + level);
    return best_carving(*blank, recipe, random, tries, fault_of, progress);
}

}  // namespace warren
