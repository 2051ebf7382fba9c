#pragma once

#include "drawing/spot.hpp"
#include "warren/app/events.hpp"
#include "warren/app/rect.hpp"

namespace warren {

/// Which part of a board is in view, and how large. Tile (x, y) has its middle at Spot{x, y}.
class Camera {
public:
    /// The largest tile with which the whole board fits, with a margin.
    static int fitting_tile(Rect view, Size board);

    /// Call before every use: the window or the board may have changed. `natural_tile` is the
    /// side in pixels before any zoom.
    void frame(Rect view, Size board, int natural_tile);

    /// Keeps the tile under `pivot` where it is.
    void zoom(int steps, Point pivot);
    int zoom_steps() const { return zoom_; }
    bool can_zoom(int steps) const { return tile_at_zoom(zoom_ + steps) != tile(); }

    void look_at(Spot target);
    void glide_toward(Spot target, Millis elapsed);
    bool rests_on(Spot target) const { return centre_ == within_board(target); }
    void pan(Point pixels);

    /// The nearest place to look at from which the spot is well in view.
    Spot centre_that_shows(Spot target) const;
    void reveal(Point target) { look_at(centre_that_shows(Spot::of(target))); }

    Rect view() const { return view_; }
    int tile() const { return tile_at_zoom(zoom_); }

    /// The pixel at the top left of tile (0, 0).
    Point origin() const;
    Point pixel_of(Spot spot) const;
    Point pixel_of(Point tile) const { return pixel_of(Spot::of(tile)); }
    Rect area_of(Point target) const;
    Point tile_at(Point pixel) const;
    Spot spot_at(Point pixel) const;

    /// Every tile that shows, on the board or not.
    Rect visible_tiles() const;

private:
    int tile_at_zoom(int zoom) const;
    Spot within_board(Spot target) const;

    Rect view_;
    Size board_;
    int natural_tile_ = 0;
    int zoom_ = 0;
    Spot centre_;
};

}  // namespace warren
