#pragma once

#include <memory>
#include <optional>

#include "editor/patch.hpp"
#include "warren/base/result.hpp"

namespace warren {

/// A part of a map that was copied or cut.
struct Clipping {
    MapPatch patch;
    std::optional<Point> goal_left;  ///< Where a cut had to leave the last goal, until the paste.
};

/// A rectangle of the document, and what can be done with it. While it is moved and turned it
/// remembers what it covers, so passing over a place harms nothing there. Nothing here commits.
///
/// What a game cannot do without is never covered or cut: it stays, on an open tile. A failure says
/// so, or else why nothing was done.
class MapSelection {
public:
    explicit MapSelection(MapDocument& document) : document_(document) {}

    /// Empty if nothing is selected.
    Rect area() const { return area_.overlap(Rect::at({}, document_.map().grid.size())); }
    void select(Rect area);

    /// It stops at the edges of the map.
    Status move_to(Point corner);
    /// About its middle. With nothing selected, the whole map turns.
    Status turn(Turn turn);
    /// The new tiles are selected. What the map's game has no use for is left out.
    Status paste(const Clipping& clipping, Point corner);

    Clipping copy() const;
    /// Leaves bare floor, and notes in the clipping what had to stay.
    Status cut(Clipping& clipping);

    /// Call after a commit. What it covers is remembered until something else changes the map.
    void settle();

private:
    struct Lifted {
        MapPatch below;  ///< The whole map without the selection.
        MapPatch patch;
        Point twice_middle;  ///< What it turns about, doubled so that four turns come full circle.
    };

    Lifted& lift();
    Status put_down(const MapPatch& patch, Point corner);

    MapDocument& document_;
    Rect area_;
    std::optional<Lifted> lifted_;
    std::shared_ptr<const Map> settled_;
};

}  // namespace warren
