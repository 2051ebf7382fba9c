#include "warren/maze/network_steering.hpp"

namespace warren {
namespace {

Place bearing(const Network& network, CellId from, CellId to) {
    return network.centre(to) - network.centre(from);
}

/// In whole degrees, so that rounding does not settle a tie.
int degrees_between(Place first, Place second) {
    return static_cast<int>(std::lround(first.angle_to(second) * 180 / half_turn));
}

int degrees_from_key(Place heading, Direction key) {
    const Point step = neighbour({}, key);
    return degrees_between(heading, {static_cast<double>(step.x), static_cast<double>(step.y)});
}

}  // namespace

// Of all the ways to deal the keys, the one with the least sum of squared angles.
std::array<CellId, 4> ways_by_key(const Network& network, CellId cell) {
    const FewCells ways = network.ways(cell);
    std::array<Direction, 4> keys = all_directions;
    std::array<CellId, 4> best{};
    int least = std::numeric_limits<int>::max();
    do {
        std::array<CellId, 4> dealt{no_cell, no_cell, no_cell, no_cell};
        int cost = 0;
        for (int way = 0; way < ways.size(); ++way) {
            const int degrees = degrees_from_key(bearing(network, cell, ways[way]), keys[way]);
            cost += degrees * degrees;
            dealt[static_cast<std::size_t>(keys[way])] = ways[way];
        }
        if (cost < least) best = dealt;
        least = std::min(least, cost);
    } while (std::ranges::next_permutation(keys).found);
    return best;
}

CellId way_for_key(const Network& network, CellId cell, Direction key) {
    return ways_by_key(network, cell)[static_cast<std::size_t>(key)];
}

CellId way_for_held_key(const Network& network, CellId previous, CellId cell, Direction key) {
    constexpr int widest_fork = 60;
    const FewCells ways = network.ways(cell);
    if (ways.size() == 2) return ways[0] == previous ? ways[1] : ways[0];
    const CellId way = way_for_key(network, cell, key);
    if (way == no_cell || way == previous) return no_cell;
    return degrees_from_key(bearing(network, cell, way), key) <= widest_fork ? way : no_cell;
}

CellId way_for_stick(const Network& network, CellId cell, Place push) {
    if (push == Place{}) return no_cell;
    CellId best = no_cell;
    int least = 70;
    for (const CellId way : network.ways(cell)) {
        const int degrees = degrees_between(bearing(network, cell, way), push);
        if (degrees < least) best = way;
        least = std::min(least, degrees);
    }
    return best;
}

CellId way_for_pointer(const Network& network, CellId cell, Place pointer) {
    const auto distance = [&](CellId from) { return (pointer - network.centre(from)).length(); };
    CellId best = cell;
    for (const CellId way : network.ways(cell)) {
        if (distance(way) < distance(best)) best = way;
    }
    return best == cell ? no_cell : best;
}

}  // namespace warren
