#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "drawing/camera.hpp"
#include "drawing/network_garden.hpp"

namespace warren {

/// Lays a network on a board of tiles, which is what the camera knows.
class CellBoard {
public:
    explicit CellBoard(const Network& network);

    Size tiles() const { return tiles_; }
    Spot spot_of(Place place) const {
        return Spot{place.x - low_.x, place.y - low_.y} * tiles_a_cell - Spot{0.5, 0.5};
    }
    Place place_at(Spot spot) const {
        return low_ + Place{spot.x + 0.5, spot.y + 0.5} * (1 / tiles_a_cell);
    }
    /// The board's top left, in pixels from the network's origin.
    Point corner(double tile) const {
        return (Spot{low_.x, low_.y} * (tile * tiles_a_cell)).rounded();
    }

private:
    Size tiles_;
    Place low_;
};

/// Ground, for a network. The view is kept in blocks in a bitmap that wraps round at its edges, so
/// a frame paints only the blocks that have come into view. The cost follows the window's size.
class NetworkGround {
public:
    NetworkGround(Canvas& canvas, Sprites& sprites) : canvas_(canvas), sprites_(sprites) {}

    /// A maze keeps one scenery.
    void draw(const Camera& camera, const Palette& palette, const Scenery& scenery,
              const std::shared_ptr<const NetworkMaze>& maze, const CellBoard& board);

    /// What painted the last frame.
    const NetworkGarden& garden() const { return *garden_; }
    /// How many blocks it has ever painted.
    std::size_t blocks_painted() const { return blocks_painted_; }

private:
    Canvas& canvas_;
    Sprites& sprites_;
    std::weak_ptr<const NetworkMaze> maze_;
    const Palette* palette_ = nullptr;
    int tile_ = 0;
    std::optional<NetworkGarden> garden_;
    std::shared_ptr<Bitmap> bitmap_;
    Size slots_;
    std::vector<std::optional<Point>> blocks_;  ///< The one that each slot holds.
    std::size_t blocks_painted_ = 0;
};

}  // namespace warren
