#include "input/drag.hpp"

namespace warren {

std::vector<Spot> Drag::move_to(Spot spot) {
    constexpr double shake = 0.4;
    constexpr double spacing = 0.25;
    const Spot way = spot - last_;
    if (!has_moved_ && way.length() < shake) return {};
    const int steps = 1 + static_cast<int>(way.length() / spacing);
    std::vector<Spot> spots(steps + 1);
    for (int i = 0; i <= steps; ++i) spots[i] = last_ + way * (1.0 * i / steps);
    last_ = spot;
    has_moved_ = true;
    return spots;
}

std::optional<Direction> step_toward(const Grid& grid, Point tile, Spot pointer) {
    // A pointer that rests between two tiles must not send the rabbit to and fro.
    constexpr double clearly = 0.1;
    double least = (pointer - Spot::of(tile)).length() - clearly;
    std::optional<Direction> best;
    for (const Direction direction : all_directions) {
        const Point next = neighbour(tile, direction);
        const double distance = (pointer - Spot::of(next)).length();
        if (grid.is_wall(next) || distance >= least) continue;
        least = distance;
        best = direction;
    }
    return best;
}

std::optional<Direction> step_after(const Grid& grid, Point tile, Spot pointer) {
    if ((pointer - Spot::of(tile)).length() > longest_lead) return std::nullopt;
    return step_toward(grid, tile, pointer);
}

}  // namespace warren
