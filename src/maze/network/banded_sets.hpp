#pragma once

#include <algorithm>
#include <vector>

#include "disjoint_sets.hpp"
#include "warren/maze/network.hpp"

namespace warren {

/// Lets Kruskal's algorithm work through a huge network one band of cells at a time, so that it
/// stays in the cache. The tree is the very one that taking all the links in order would make.
class BandedSets {
public:
    /// Several of the longest rows or rings.
    static constexpr CellId band_cells = 1 << 15;

    enum class Link { needed, spare, undecided };

    explicit BandedSets(int count) : count_(count), sets_(count) {}

    /// For links that are fixed before the first band.
    DisjointSets& sets() { return sets_; }

    /// Next come the links whose lower cell is in the band from `first`, with all that were left
    /// undecided, in the one order that all links have.
    void begin_band(CellId first) {
        const CellId reach = band_cells / 2;  // No link spans so many cells.
        const CellId end = first + band_cells;
        unsettled_.assign(count_, false);
        for (CellId cell = end; cell < std::min(end + reach, count_); ++cell) {
            unsettled_[sets_.root_of(cell)] = true;
        }
    }

    Link take(CellId first, CellId second) {
        const CellId one = sets_.root_of(first);
        const CellId other = sets_.root_of(second);
        if (one == other) return Link::spare;
        if (unsettled_[one] && unsettled_[other]) return Link::undecided;
        if (unsettled_[one] || unsettled_[other]) unsettled_[one] = unsettled_[other] = true;
        sets_.unite(one, other);
        return Link::needed;
    }

private:
    int count_;
    DisjointSets sets_;

    /// For each set's root, whether a link that is not decided yet may come before the one in hand.
    std::vector<bool> unsettled_;
};

}  // namespace warren
