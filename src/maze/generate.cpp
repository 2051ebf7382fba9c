#include "warren/maze/generate.hpp"

#include <algorithm>
#include <cassert>

#include "algorithms.hpp"

namespace warren {
namespace {

template <void (*carve)(Lattice&, Carving&)>
Grid carved(Size size, Carving& carving) {
    Lattice lattice(size, carving.journal);
    carve(lattice, carving);
    return lattice.to_grid(carving.progress);
}

/// In the order of Algorithm.
constexpr std::array generators{&carved<carve_backtracker>,
                                &carved<carve_prim>,
                                &carved<carve_kruskal>,
                                &carved<carve_wilson>,
                                &carved<carve_eller>,
                                &carved<carve_hunt_and_kill>,
                                &divide,
                                &carved<carve_sidewinder>,
                                &carved<carve_binary_tree>,
                                &carved<carve_growing_tree>};
static_assert(generators.size() == algorithm_names.size());

Grid build(const Blueprint& blueprint, Progress& progress, Journal* journal) {
    assert(check_generated_size(blueprint.size));
    Carving carving{Random(blueprint.seed), progress, journal};
    Grid grid = generators[static_cast<std::size_t>(blueprint.algorithm)](blueprint.size, carving);
    if (blueprint.loops_percent > 0) open_loops(grid, blueprint.loops_percent, carving);
    return grid;
}

}  // namespace

Status check_generated_size(Size size) {
    if (std::min(size.width, size.height) < min_generated_side ||
        std::max(size.width, size.height) > max_side) {
        return fail("maze.size_out_of_range"_text, size.width, size.height, min_generated_side,
                    max_side);
    }
    for (const int length : {size.width, size.height}) {
        if (length % 2 == 0) return fail("maze.size_even"_text, length, length - 1, length + 1);
    }
    return {};
}

Grid generate(const Blueprint& blueprint, Progress& progress) {
    return build(blueprint, progress, nullptr);
}

Making record_making(const Blueprint& blueprint, Progress& progress) {
    Journal journal;
    build(blueprint, progress, &journal);
    return journal.finish();
}

}  // namespace warren
