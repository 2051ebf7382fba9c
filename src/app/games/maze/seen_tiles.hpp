#pragma once

#include <span>
#include <vector>

#include "warren/maze/grid.hpp"

namespace warren {

/// How far the rabbit sees in the dark, in tiles: a long corridor keeps its end to itself.
inline constexpr int sight_range = 7;

/// The floor to which a straight line runs from that tile, itself first.
std::vector<Point> tiles_in_sight(const Grid& grid, Point from);

/// What the rabbit has seen of a maze. An undo takes none of it back.
class SeenTiles {
public:
    explicit SeenTiles(const Grid& grid)
        : grid_(grid), lit_(grid.size().area()), known_(grid.size().area()) {}

    /// The path has only grown, or only shrunk, since the last call.
    void follow(std::span<const Point> path);

    /// Whether it is floor that has been in sight.
    bool was_lit(Point tile) const { return grid_.contains(tile) && lit_[grid_.index_of(tile)]; }
    /// Whether it is that, or a hedge or an opening beside it.
    bool knows(Point tile) const { return grid_.contains(tile) && known_[grid_.index_of(tile)]; }

private:
    void light(Point tile);

    const Grid& grid_;
    std::vector<bool> lit_;
    std::vector<bool> known_;
    std::size_t followed_ = 0;
};

}  // namespace warren
