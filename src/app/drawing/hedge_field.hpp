#pragma once

#include <cstdint>
#include <vector>

#include "warren/app/rect.hpp"
#include "warren/maze/network.hpp"

namespace warren {

/// For each pixel of a small area: how far the nearest wall of a network is, and whether it lies
/// in a cell. Pixels are counted from the network's own origin.
class HedgeField {
public:
    /// Distances past `reach` pixels are given as `reach`.
    HedgeField(const Network& network, Rect area, double cell_pixels, double reach);

    /// Those that were near enough to matter.
    const std::vector<CellId>& cells() const { return cells_; }
    double from_wall(Point pixel) const { return distances_[index_of(pixel)]; }
    bool is_inside(Point pixel) const { return inside_[index_of(pixel)] != 0; }

private:
    std::size_t index_of(Point pixel) const {
        return area_.size().index_of(pixel - area_.corner());
    }
    void add_cell(const Network& network, CellId cell);
    void add_wall(Place from, Place to);
    void fill_inside(const std::vector<Place>& border);

    Rect area_;
    double cell_pixels_;
    double reach_;
    std::vector<CellId> cells_;
    std::vector<float> distances_;
    std::vector<std::uint8_t> inside_;
};

/// The part of a network that these pixels show.
Bounds bounds_in_cells(Rect pixels, double cell_pixels);

}  // namespace warren
