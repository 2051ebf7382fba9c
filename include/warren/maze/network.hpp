#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "warren/maze/tiling.hpp"

namespace warren {

/// Cells are numbered from 0, row by row, or ring by ring from the centre.
using CellId = std::int32_t;
inline constexpr CellId no_cell = -1;

/// One for each arrow key.
inline constexpr int max_ways = 4;

/// The few cells round one, held without an allocation.
class FewCells {
public:
    void add(CellId cell) { cells_[size_++] = cell; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    CellId operator[](std::size_t index) const { return cells_[index]; }
    const CellId* begin() const { return cells_.data(); }
    const CellId* end() const { return begin() + size_; }
    bool contains(CellId cell) const { return std::find(begin(), end(), cell) != end(); }

private:
    std::array<CellId, max_cell_sides> cells_{};
    int size_ = 0;
};

struct Backdrop;

/// Cells on some of a tiling's sites, and the passages between them, in 13 bytes a cell.
class Network {
public:
    /// With no passages yet. The sites are in the tiling's order.
    Network(CellShape shape, Size size, std::vector<Point> sites);
    /// The same on every site of a tiling that was traced from a picture.
    Network(std::shared_ptr<const Tiling> tiling, std::shared_ptr<const Backdrop> backdrop);

    /// The picture that holds its walls, if they are not the edges of its cells. Its cells then lie
    /// anywhere: their shape means nothing, and the size is the picture's.
    const Backdrop* backdrop() const { return backdrop_.get(); }
    CellShape shape() const { return shape_; }
    Size size() const { return size_; }
    const Tiling& tiling() const { return *tiling_; }
    int count() const { return static_cast<int>(sites_.size()); }
    bool contains(CellId cell) const { return cell >= 0 && cell < count(); }

    Point site(CellId cell) const { return sites_[cell]; }
    Place centre(CellId cell) const { return tiling_->centre(site(cell)); }
    Point anchor(CellId cell) const { return tiling_->anchor(site(cell)); }
    CellId cell_on(Point site) const {
        return tiling_->contains(site) ? cells_[tiling_->index_of(site)] : no_cell;
    }
    CellId beside(CellId cell, int side) const {
        return cell_on(tiling_->beside(site(cell), side));
    }

    /// The cells that touch this one, with or without a wall between.
    FewCells neighbours(CellId cell) const;

    /// The cells that are one passage away. A tunnel leads to the cell beyond its bridge.
    FewCells ways(CellId cell) const;
    int way_count(CellId cell) const { return std::popcount(open_[cell]); }

    /// A bit for each side that a passage leaves by.
    unsigned open_sides(CellId cell) const { return open_[cell]; }
    bool is_open(CellId cell, int side) const { return (open_[cell] >> side & 1) != 0; }

    /// Whether a tunnel passes under this cell of a weave.
    bool is_bridge(CellId cell) const;

    /// The side that faces a neighbour, or the far end of a tunnel.
    int side_toward(CellId from, CellId to) const;

    void join(CellId first, CellId second);
    void part(CellId first, CellId second);

    /// The caller sees to it that the cells beyond those sides agree.
    void set_open_sides(CellId cell, unsigned sides) {
        open_[cell] = static_cast<std::uint8_t>(sides);
    }

    /// Each once, with the lower number first.
    std::vector<std::array<CellId, 2>> passages() const;

    bool operator==(const Network& other) const;

private:
    CellShape shape_;
    Size size_;
    std::shared_ptr<const Tiling> tiling_;
    std::shared_ptr<const Backdrop> backdrop_;
    std::vector<Point> sites_;
    std::vector<CellId> cells_;  ///< For each site of the tiling.
    std::vector<std::uint8_t> open_;
};

/// A network to play. Every cell can be reached, and none has more than max_ways.
struct NetworkMaze {
    Network network;
    CellId start = 0;
    CellId goal = 0;

    bool operator==(const NetworkMaze&) const = default;
};

}  // namespace warren
