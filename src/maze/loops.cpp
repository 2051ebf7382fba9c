#include "algorithms.hpp"
#include "warren/maze/measures.hpp"

namespace warren {
namespace {

/// The sides of a cell where a wall stands between it and another cell.
Sides inner_walls(const Grid& grid, Point cell) {
    Sides sides = 0;
    for (const Direction direction : all_directions) {
        const Point gap = neighbour(cell, direction);
        if (grid.is_wall(gap) && grid.contains(neighbour(gap, direction))) sides |= side(direction);
    }
    return sides;
}

}  // namespace

// Selection sampling: each dead end in turn is opened with the chance `wanted` / `ahead`. Opening a
// wall between two dead ends removes both, so it counts twice.
void open_loops(Grid& grid, int percent, Carving& carving) {
    std::int64_t ahead = count_dead_ends(grid);
    std::int64_t wanted = (ahead * percent + 50) / 100;
    for (int y = 1; y < grid.height(); y += 2) {
        carving.progress.report(y, grid.height());
        for (int x = 1; x < grid.width(); x += 2) {
            const Point cell{x, y};
            if (count_exits(grid, cell) != 1) continue;
            if (carving.random.below(static_cast<std::size_t>(ahead--)) >= wanted) continue;
            const Direction direction = pick_side(inner_walls(grid, cell), carving.random);
            const Point gap = neighbour(cell, direction);
            const bool ends_two = count_exits(grid, neighbour(gap, direction)) == 1;
            if (ends_two && cell < gap) --ahead;
            wanted -= ends_two ? 2 : 1;
            carving.set(grid, gap, Tile::floor);
        }
    }
}

}  // namespace warren
