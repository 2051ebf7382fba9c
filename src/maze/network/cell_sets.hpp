#pragma once

#include <numeric>
#include <vector>

#include "warren/maze/network.hpp"

namespace warren {

/// Knows which cells have been joined, however indirectly.
class CellSets {
public:
    explicit CellSets(int count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    CellId root_of(CellId cell) {
        while (parents_[cell] != cell) cell = parents_[cell] = parents_[parents_[cell]];
        return cell;
    }

    /// Whether the two were apart.
    bool unite(CellId first, CellId second) {
        const CellId one = root_of(first);
        const CellId other = root_of(second);
        parents_[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    std::vector<CellId> parents_;
};

}  // namespace warren
