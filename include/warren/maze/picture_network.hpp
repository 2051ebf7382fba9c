#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "warren/base/result.hpp"
#include "warren/maze/network.hpp"

namespace warren {

inline constexpr std::size_t max_backdrop_pixels = 16'000'000;
inline constexpr int max_backdrop_side = 65'535;
inline constexpr int max_backdrop_cells = 500'000;

/// The picture that a network lies on. Its walls are only in the pixels.
struct Backdrop {
    Size size;
    std::vector<std::uint32_t> pixels;  ///< 0xFFRRGGBB, row by row from the top.
    int shrink = 1;                     ///< How many of the original's pixels lie along each.
    std::vector<Point> cells;           ///< In the original's pixels.
    int pitch = 1;  ///< The usual step between cells, in those too. maze_on() measures it.

    /// How many of `pixels` lie along a step of 1 in the network.
    double cell_pixels() const { return 1.0 * pitch / shrink; }
    Point pixel_of(CellId cell) const { return {cells[cell].x / shrink, cells[cell].y / shrink}; }
    bool operator==(const Backdrop&) const = default;
};

/// Takes any values at all, and refuses those that are not a whole maze on that picture.
Result<NetworkMaze> maze_on(Backdrop backdrop, std::vector<std::array<CellId, 2>> passages,
                            CellId start, CellId goal);

}  // namespace warren
