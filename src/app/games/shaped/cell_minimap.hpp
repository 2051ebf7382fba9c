#pragma once

#include <memory>
#include <span>

#include "drawing/painter.hpp"
#include "games/shaped/seen_cells.hpp"
#include "games/shaped/stroll.hpp"

namespace warren {

struct CellSprite {
    CellId cell;
    Art art;
};

/// The whole network, small. Where its cells would be too small to see, it shows the rabbit's
/// surroundings instead, with an inset that says where they lie.
class CellMinimap {
public:
    struct Subject {
        const ShapedGame& game;
        const CellBoard& board;
        const CellTrail& trail;
        std::span<const CellId> hint;
        const Camera& camera;
        std::vector<CellSprite> things;
        CellId ghost = no_cell;
        const SeenCells* seen = nullptr;  ///< In the dark, all that may be shown.
    };

    void draw(Painter& painter, Rect area, const Subject& subject);

private:
    struct Plan {
        Rect window;  ///< In pixels from the board's corner.
        double tile = 0;
        const Palette* palette = nullptr;
        bool operator==(const Plan&) const = default;
    };
    struct Walk {
        std::size_t revision = 0;
        bool explored_only = false;
        bool trail = false;
        std::size_t seen = 0;  ///< How many cells, or 0 in daylight.
        bool operator==(const Walk&) const = default;
    };

    void paint_plan(Painter& painter, const Subject& subject);
    Image seen_paths(const Subject& subject) const;
    void paint_walk(const Subject& subject);
    void draw_markers(Painter& painter, Rect pixels, const Subject& subject) const;
    /// In pixels from the window's corner.
    Spot pixel_of(Spot spot) const;
    Spot pixel_of(CellId cell, const Subject& subject) const;

    Plan plan_;
    Image hedges_;
    std::vector<CellId> cells_;  ///< Those in the window.
    std::optional<Walk> walk_;
    std::unique_ptr<Bitmap> bitmap_;
};

}  // namespace warren
