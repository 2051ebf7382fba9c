#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/maze/network.hpp"

namespace warren {

/// One search from the goal, after which the way from any cell is a look-up.
class GoalDistances {
public:
    static constexpr int unreached = -1;

    GoalDistances(const Network& network, CellId goal, Progress& progress = Progress::unwatched());

    /// In passages.
    int from(CellId cell) const { return distances_[cell]; }

    /// The cells of a shortest route with both its ends, or of its first `most` passages.
    std::vector<CellId> route(const Network& network, CellId start,
                              std::size_t most = std::numeric_limits<std::size_t>::max()) const;

private:
    std::vector<int> distances_;
};

/// The cells of a shortest route, with both ends.
std::vector<CellId> solve(const NetworkMaze& maze, Progress& progress = Progress::unwatched());

/// Branches of three or more cells that leave the route before its end.
int count_decoys(const Network& network, std::span<const CellId> route);

}  // namespace warren
