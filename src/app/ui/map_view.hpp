#pragma once

#include <functional>
#include <optional>
#include <span>

#include "drawing/painter.hpp"
#include "ui/layout.hpp"

namespace warren {

/// A map to zoom and drag, which starts with all of it in view. One too large for the garden's
/// smallest tiles is shown from afar, in flat colours, until the player zooms in. In pixels.
class MapView {
public:
    /// A see-through colour to lay over a tile, or 0.
    using Tint = std::function<Pixel(Point)>;

    /// In layout units, so that a sprite can be found at any zoom.
    static constexpr int smallest_sprite = 22;

    explicit MapView(Painter& painter)
        : painter_(painter), ground_(painter.canvas(), painter.sprites()) {}

    /// Call before every use: the window or the map may have changed.
    void frame(Rect view, Size board);

    bool from_afar() const { return !fits_ && !zoomed_in_; }
    Rect view() const { return camera_.view(); }
    double tile() const { return from_afar() ? far_tile_ : camera_.tile(); }
    Point pixel_of(Point tile) const;
    Point tile_at(Point pixel) const;

    /// Keeps the tile under `pivot` where it is.
    void zoom(int steps, Point pivot);

    /// Zooms and leaves `subject` in view; empty at the end of the range.
    Action zoom_action(int steps, Point subject);

    void reveal(Point target) { camera_.reveal(target); }
    void scroll(Direction direction);

    /// Follows the wheel and drags. Returns whether the pointer has just clicked on the map.
    bool point(const Pointer& pointer);
    bool dragging() const { return grip_ && dragged_; }

    void draw(const Grid& grid, const Tint& tint = {});
    void draw_route(std::span<const Point> tiles, Pixel colour);
    void draw_sprite(Art art, Point at, double opacity = 1);
    void draw_ends(Point start, std::span<const Point> goals);

    /// A frame round the tile, with at least `least` layout units inside it.
    void draw_cursor(Point at, int least, Pixel colour);

private:
    bool can_zoom(int steps) const;
    Rect far_area() const;
    void draw_near(const Grid& grid, const Tint& tint);
    void draw_from_afar(const Grid& grid, const Tint& tint);

    Painter& painter_;
    Ground ground_;
    Camera camera_;
    Size board_;
    int fitting_tile_ = 0;
    double far_tile_ = 1;
    bool fits_ = true;
    bool zoomed_in_ = false;
    std::optional<Point> grip_;
    bool dragged_ = false;
};

/// Buttons that zoom out and in, cut from the left of the row. In layout units.
void add_zoom_buttons(Layout& layout, Rect& row, MapView& view, Point subject);

/// The steps that a command or a gamepad's shoulder button zooms by; 0 for any other.
int zoom_steps(Command command);
int zoom_steps(const KeyPress& press);

}  // namespace warren
