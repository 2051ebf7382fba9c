#include "warren/maze/network_search.hpp"

#include "warren/maze/breadth_first.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

/// Fills in dead ends for as long as that makes new ones, but never the goal.
struct FilledBranches {
    FilledBranches(const Network& network, CellId goal, Progress& progress)
        : filled(network.count()) {
        Ticker ticker(progress, network.count());
        std::vector<std::uint8_t> ways_filled(network.count());
        exits.reserve(network.count());
        for (CellId first = 0; first < network.count(); ++first) {
            CellId cell = first;
            while (cell != goal && !filled[cell] &&
                   network.way_count(cell) == ways_filled[cell] + 1) {
                ticker.tick();
                const FewCells ways = network.ways(cell);
                const CellId next =
                    *std::ranges::find_if(ways, [&](CellId way) { return !filled[way]; });
                filled[cell] = true;
                exits.push_back({cell, next});
                ++ways_filled[next];
                cell = next;
            }
        }
    }

    std::vector<bool> filled;
    std::vector<std::array<CellId, 2>> exits;  ///< Each cell as it was filled, and its one way out.
};

}  // namespace

// A branch with no loop has one way out, so only the rest needs the search, which is much slower.
GoalDistances::GoalDistances(const Network& network, CellId goal, Progress& progress)
    : distances_(network.count(), unreached) {
    const auto state_of = [](CellId cell) { return std::array{static_cast<std::uint32_t>(cell)}; };
    const FilledBranches branches(network, goal, progress);
    BreadthFirst search(state_of(goal), distances_.size(), progress);
    distances_[goal] = 0;
    while (const auto taken = search.take()) {
        const auto cell = static_cast<CellId>(search.state(*taken)[0]);
        for (const CellId next : network.ways(cell)) {
            if (distances_[next] != unreached || branches.filled[next]) continue;
            distances_[next] = distances_[cell] + 1;
            search.reach(state_of(next), 0);
        }
    }
    for (std::size_t left = branches.exits.size(); left > 0; --left) {
        const auto [cell, next] = branches.exits[left - 1];
        if (distances_[next] != unreached) distances_[cell] = distances_[next] + 1;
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
