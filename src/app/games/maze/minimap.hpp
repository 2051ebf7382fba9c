#pragma once

#include <memory>
#include <span>

#include "drawing/painter.hpp"
#include "games/maze/paw_prints.hpp"
#include "games/maze/seen_tiles.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// Where a span of that length starts on a longer board. It moves in jumps, so that the map holds
/// still while it is being read.
int window_start(int player, int span, int board);

/// An inset that says where on the board the player and the goal are, each as a share of its sides.
void draw_whereabouts(Painter& painter, Rect minimap, Spot player, std::optional<Spot> goal);

/// The whole board, small. Where a tile would be too small to see, it shows the player's
/// surroundings instead, with an inset that says where on the board they lie.
class Minimap {
public:
    struct Subject {
        const Map& map;
        const PawPrints& trail;
        std::size_t revision;  ///< Changes whenever the trail does.
        Point player;
        std::optional<Point> cat;
        std::span<const Point> hint;
        const Camera& camera;
        std::optional<Point> ghost;
        const SeenTiles* seen = nullptr;  ///< In the dark, all that may be shown.
        std::optional<Direction> facing;  ///< In the first person.
    };

    void draw(Painter& painter, Rect area, const Subject& subject);

private:
    struct Key {
        Rect tiles;
        int side = 0;
        std::size_t revision = 0;
        const Palette* palette = nullptr;
        bool explored_only = false;
        bool trail = false;
        bool dark = false;
        bool operator==(const Key&) const = default;
    };

    void paint_tiles(const Subject& subject);
    void draw_markers(Painter& painter, Rect pixels, const Subject& subject) const;

    Key painted_;
    std::unique_ptr<Bitmap> bitmap_;
};

}  // namespace warren
