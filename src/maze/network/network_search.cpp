#include "warren/maze/network_search.hpp"

#include "warren/maze/breadth_first.hpp"

namespace warren {

GoalDistances::GoalDistances(const Network& network, CellId goal, Progress& progress)
    : distances_(network.count(), unreached) {
    const auto state_of = [](CellId cell) { return std::array{static_cast<std::uint32_t>(cell)}; };
    BreadthFirst search(state_of(goal), distances_.size(), progress);
    distances_[goal] = 0;
    while (const auto taken = search.take()) {
        const auto cell = static_cast<CellId>(search.state(*taken)[0]);
        for (const CellId next : network.ways(cell)) {
            if (distances_[next] != unreached) continue;
            distances_[next] = distances_[cell] + 1;
            search.reach(state_of(next), 0);
        }
    }
}

std::vector<CellId> GoalDistances::route(const Network& network, CellId start,
                                         std::size_t most) const {
    std::vector<CellId> cells{start};
    while (from(cells.back()) > 0 && cells.size() <= most) {
        const FewCells ways = network.ways(cells.back());
        cells.push_back(*std::ranges::min_element(ways, {}, [&](CellId way) { return from(way); }));
    }
    return cells;
}

std::vector<CellId> solve(const NetworkMaze& maze, Progress& progress) {
    return GoalDistances(maze.network, maze.goal, progress).route(maze.network, maze.start);
}

int count_decoys(const Network& network, std::span<const CellId> route) {
    constexpr std::size_t min_decoy_cells = 3;
    std::vector<bool> seen(network.count());
    for (const CellId cell : route) seen[cell] = true;
    int decoys = 0;
    std::vector<CellId> branch;
    for (const CellId fork : route.first(route.size() - 1)) {
        for (const CellId first : network.ways(fork)) {
            if (seen[first]) continue;
            seen[first] = true;
            branch.assign(1, first);
            for (std::size_t taken = 0; taken < branch.size(); ++taken) {
                for (const CellId next : network.ways(branch[taken])) {
                    if (!seen[next]) branch.push_back(next);
                    seen[next] = true;
                }
            }
            decoys += branch.size() >= min_decoy_cells ? 1 : 0;
        }
    }
    return decoys;
}

}  // namespace warren
