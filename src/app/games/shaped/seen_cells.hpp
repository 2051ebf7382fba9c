#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "warren/maze/network.hpp"

namespace warren {

/// How far the rabbit sees in the dark, in cells.
inline constexpr double cell_sight_range = 4.6;

/// The cells to which a nearly straight way runs from that one, itself first.
std::vector<CellId> cells_in_sight(const Network& network, CellId from);

/// What the rabbit has seen of a network. An undo takes none of it back.
class SeenCells {
public:
    /// The path has only grown, or only shrunk, since the last call.
    void follow(const Network& network, std::span<const CellId> path);

    bool contains(CellId cell) const { return seen_.contains(cell); }
    bool empty() const { return seen_.empty(); }

private:
    std::unordered_set<CellId> seen_;
    std::size_t followed_ = 0;
};

}  // namespace warren
