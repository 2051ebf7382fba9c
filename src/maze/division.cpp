#include <algorithm>

#include "algorithms.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

/// A room with no wall inside yet, in cells.
struct Chamber {
    Point corner;
    Point extent;
};

Point transposed(Point p, bool transpose) {
    return transpose ? Point{p.y, p.x} : p;
}

/// Builds a wall with one door across the chamber's longer side, and returns the two parts.
std::array<Chamber, 2> split_chamber(Grid& grid, Chamber chamber, Carving& carving) {
    // Worked out for an upright wall; a level one is the same with x and y exchanged.
    const bool level = chamber.extent.x == chamber.extent.y ? carving.random.below(2) == 0
                                                            : chamber.extent.x < chamber.extent.y;
    const Point corner = transposed(chamber.corner, level);
    const Point extent = transposed(chamber.extent, level);
    const int before = 1 + static_cast<int>(carving.random.below(extent.x - 1));
    const int door = 1 + 2 * static_cast<int>(carving.random.below(extent.y));
    for (int along = 1; along < 2 * extent.y; ++along) {
        const Point tile{2 * (corner.x + before), 2 * corner.y + along};
        if (along != door) carving.set(grid, transposed(tile, level), Tile::wall);
    }
    return {{{chamber.corner, transposed({before, extent.y}, level)},
             {transposed({corner.x + before, corner.y}, level),
              transposed({extent.x - before, extent.y}, level)}}};
}

}  // namespace

Grid divide(Size size, Carving& carving) {
    Grid grid = walled_room(size);
    if (carving.journal != nullptr) carving.journal->begin(grid);
    std::vector<Chamber> chambers{{{0, 0}, {size.width / 2, size.height / 2}}};
    Ticker ticker(carving.progress, size.area() / 4);
    std::size_t finished_cells = 0;
    while (!chambers.empty()) {
        ticker.tick(finished_cells);
        const Chamber chamber = chambers.back();
        chambers.pop_back();
        if (chamber.extent.x == 1 || chamber.extent.y == 1) {
            finished_cells += chamber.extent.x * chamber.extent.y;
        } else {
            const auto [first, second] = split_chamber(grid, chamber, carving);
            chambers.insert(chambers.end(), {second, first});
        }
    }
    return grid;
}

}  // namespace warren
