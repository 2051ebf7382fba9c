#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/maze/tiling.hpp"

namespace warren {

/// A black-and-white picture, whose dark part a maze can fill. Its blank margins do not count.
struct Silhouette {
    Size size;
    std::vector<bool> dark;  ///< Row by row from the top.
    bool is_stock = false;   ///< Then it was drawn to be told even at its least size.

    bool is_dark(Point p) const { return size.contains(p) && dark[size.index_of(p)]; }
};

/// Share codes hold these numbers, so a new outline goes last.
enum class StockOutline : std::uint8_t {
    heart,
    star,
    rabbit,
    tree,
    cat,
    fish,
    butterfly,
    house,
    moon,
    rocket,
};

inline constexpr std::array<std::string_view, 10> outline_names{
    "heart", "star", "rabbit", "tree", "cat", "fish", "butterfly", "house", "moon", "rocket"};

/// Any change to one of these renames the seeds of its mazes.
Silhouette silhouette_of(StockOutline outline);

/// The size with that many cells across, or rings. It has the proportions of the figure, if there
/// is one, and else is about as tall as it is wide.
Size size_across(CellShape shape, int across, const Silhouette* figure = nullptr);

/// The fewest cells across, or rings, that keep the figure's likeness.
Result<int> least_across(CellShape shape, const Silhouette& figure);

/// The sites under the figure, and those of the corridors that join its parts, in the tiling's
/// order. Refuses a figure that is blank, or too fine for the size.
Result<std::vector<Point>> sites_within(const Silhouette& figure, CellShape shape, Size size,
                                        Progress& progress = Progress::unwatched());

}  // namespace warren
