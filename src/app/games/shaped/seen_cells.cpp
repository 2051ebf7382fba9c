#include "games/shaped/seen_cells.hpp"

#include <algorithm>

namespace warren {
namespace {

/// In cells from the line of sight. The bend from one hexagon to the next is within it, and a
/// square corner is not.
constexpr double widest_sight = 0.55;

/// `way` runs from the rabbit to the last cell that it sees along it.
void look_along(const Network& network, std::vector<CellId>& way, std::vector<CellId>& seen) {
    seen.push_back(way.back());
    const Place eye = network.centre(way.front());
    for (const CellId next : network.ways(way.back())) {
        const Place there = network.centre(next);
        const auto is_in_line = [&](CellId cell) {
            return network.centre(cell).distance_to_line(eye, there) <= widest_sight;
        };
        const bool shows = way.size() == 1 || ((there - eye).length() <= cell_sight_range &&
                                               std::ranges::all_of(way, is_in_line));
        // A picture may have any number of cells close together.
        constexpr std::size_t most_in_sight = 100;
        if (!shows || std::ranges::count(seen, next) > 0) continue;
        if (way.size() > 1 && seen.size() >= most_in_sight) return;
        way.push_back(next);
        look_along(network, way, seen);
        way.pop_back();
    }
}

}  // namespace

std::vector<CellId> cells_in_sight(const Network& network, CellId from) {
    std::vector<CellId> way{from};
    std::vector<CellId> seen;
    look_along(network, way, seen);
    return seen;
}

void SeenCells::follow(const Network& network, std::span<const CellId> path) {
    for (followed_ = std::min(followed_, path.size()); followed_ < path.size(); ++followed_) {
        for (const CellId cell : cells_in_sight(network, path[followed_])) seen_.insert(cell);
    }
}

}  // namespace warren
