#include "warren/maze/network.hpp"

#include <cassert>
#include <numeric>
#include <utility>

#include "warren/maze/picture_network.hpp"

namespace warren {

Network::Network(CellShape shape, Size size, std::vector<Point> sites)
    : shape_(shape),
      size_(size),
      tiling_(Tiling::make(shape, size)),
      sites_(std::move(sites)),
      cells_(tiling_->count(), no_cell),
      open_(sites_.size()) {
    for (CellId cell = 0; cell < count(); ++cell) cells_[tiling_->index_of(site(cell))] = cell;
}

Network::Network(std::shared_ptr<const Tiling> tiling, std::shared_ptr<const Backdrop> backdrop)
    : shape_(CellShape::square),
      size_(backdrop->size),
      tiling_(std::move(tiling)),
      backdrop_(std::move(backdrop)),
      sites_(tiling_->sites()),
      cells_(sites_.size()),
      open_(sites_.size()) {
    std::iota(cells_.begin(), cells_.end(), 0);
}

FewCells Network::neighbours(CellId cell) const {
    FewCells found;
    for (int side = 0, sides = tiling_->sides(); side < sides; ++side) {
        if (const CellId next = beside(cell, side); next != no_cell) found.add(next);
    }
    return found;
}

// A tunnel is a side that is open toward a cell which is closed in return.
FewCells Network::ways(CellId cell) const {
    FewCells found;
    for (unsigned left = open_[cell]; left != 0; left &= left - 1) {
        const int side = std::countr_zero(left);
        const CellId next = beside(cell, side);
        const bool dives = shape_ == CellShape::weave && !is_open(next, side ^ 2);
        found.add(dives ? beside(next, side) : next);
    }
    return found;
}

bool Network::is_bridge(CellId cell) const {
    if (shape_ != CellShape::weave) return false;
    const int side = is_open(cell, 0) ? 1 : 0;
    const CellId next = beside(cell, side);
    return next != no_cell && !is_open(cell, side) && is_open(next, side ^ 2);
}

int Network::side_toward(CellId from, CellId to) const {
    const Point here = site(from);
    const Point there = site(to);
    for (int side = 0; side < tiling_->sides(); ++side) {
        const Point next = tiling_->beside(here, side);
        if (next == there) return side;
        if (shape_ == CellShape::weave && next + next - here == there) return side;
    }
    assert(false);
    return 0;
}

void Network::join(CellId first, CellId second) {
    set_open_sides(first, open_[first] | 1U << side_toward(first, second));
    set_open_sides(second, open_[second] | 1U << side_toward(second, first));
}

void Network::part(CellId first, CellId second) {
    set_open_sides(first, open_[first] & ~(1U << side_toward(first, second)));
    set_open_sides(second, open_[second] & ~(1U << side_toward(second, first)));
}

std::vector<std::array<CellId, 2>> Network::passages() const {
    std::vector<std::array<CellId, 2>> all;
    all.reserve(sites_.size());
    for (CellId cell = 0; cell < count(); ++cell) {
        for (const CellId next : ways(cell)) {
            if (cell < next) all.push_back({cell, next});
        }
    }
    return all;
}

bool Network::operator==(const Network& other) const {
    const bool same_ground = backdrop_ && other.backdrop_
                                 ? *backdrop_ == *other.backdrop_ && passages() == other.passages()
                                 : backdrop_ == other.backdrop_;
    return same_ground && shape_ == other.shape_ && size_ == other.size_ &&
           sites_ == other.sites_ && open_ == other.open_;
}

}  // namespace warren
