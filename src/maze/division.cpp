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
std::array<Chamber, 2> split_chamber(Grid& grid, Chamber chamber, Workshop& shop) {
    // Worked out for an upright wall; a level one is the same with x and y exchanged.
    const bool level = chamber.extent.x == chamber.extent.y ? shop.random.below(2) == 0
                                                            : chamber.extent.x < chamber.extent.y;
    const Point corner = transposed(chamber.corner, level);
    const Point extent = transposed(chamber.extent, level);
    const int before = 1 + static_cast<int>(shop.random.below(extent.x - 1));
    const int door = 1 + 2 * static_cast<int>(shop.random.below(extent.y));
    for (int along = 1; along < 2 * extent.y; ++along) {
        const Point tile{2 * (corner.x + before), 2 * corner.y + along};
        if (along != door) shop.set(grid, transposed(tile, level), Tile::wall);
    }
    return {{{chamber.corner, transposed({before, extent.y}, level)},
             {transposed({corner.x + before, corner.y}, level),
              transposed({extent.x - before, extent.y}, level)}}};
}

}  // namespace

Grid divide(Size size, Workshop& shop) {
    Grid grid = walled_room(size);
    if (shop.journal != nullptr) shop.journal->begin(grid);
    std::vector<Chamber> chambers{{{0, 0}, {size.width / 2, size.height / 2}}};
    Ticker ticker(shop.progress, size.area() / 4);
    std::size_t finished_cells = 0;
    while (!chambers.empty()) {
        ticker.tick(finished_cells);
        const Chamber chamber = chambers.back();
        chambers.pop_back();
        if (chamber.extent.x == 1 || chamber.extent.y == 1) {
            finished_cells += chamber.extent.x * chamber.extent.y;
        } else {
            const auto [first, second] = split_chamber(grid, chamber, shop);
            chambers.insert(chambers.end(), {second, first});
        }
    }
    return grid;
}

}  // namespace warren
