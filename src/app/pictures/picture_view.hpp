#pragma once

#include <memory>
#include <span>

#include "drawing/image_levels.hpp"
#include "ui/layout.hpp"

namespace warren {

/// A picture to zoom and drag, which starts with all of it in view. A point is one of the
/// picture's pixels, and a pixel one of the window's.
class PictureView {
public:
    PictureView(Painter& painter, Size picture) : painter_(painter), picture_(picture) {}

    /// Call before every use: the window may have changed.
    void frame(Rect view);

    Rect view() const { return view_; }
    /// Pixels along a point.
    double scale() const;
    Spot pixel_of(Spot point) const;
    Spot pixel_of(Point point) const { return pixel_of(Spot::of(point)); }
    Spot point_at(Point pixel) const;
    /// The nearest place on the picture.
    Spot within(Spot point) const;

    /// Keeps the point under `pivot` where it is.
    void zoom(int steps, Point pivot);
    /// Zooms and leaves `subject` in view; empty at the end of the range.
    Action zoom_action(int steps, Spot subject);
    void pan(Point pixels);
    void reveal(Spot point);

    /// Follows the wheel and drags. Returns whether the pointer has just clicked on the picture.
    bool point(const Pointer& pointer);
    bool dragging() const { return grip_ && dragged_; }
    void let_go() { grip_.reset(); }

    /// Each of the image's pixels stands for `step` points.
    void draw(const std::shared_ptr<const ImageLevels>& image, int step);
    void draw_route(std::span<const Point> route, double corridor);

    /// The flag's foot stands on the point.
    void draw_flag(Point point, bool is_start, bool is_chosen);
    /// The pixels by which a flag can be picked up.
    Rect grip_of_flag(Point point) const;

private:
    bool can_zoom(int steps) const;
    Rect banner_of(Point point) const;

    Painter& painter_;
    Size picture_;
    Rect view_;
    int zoom_ = 0;
    Spot centre_;
    std::optional<Point> grip_;
    bool dragged_ = false;

    /// All that the kept bitmap depends on.
    struct Drawn {
        std::shared_ptr<const ImageLevels> image;
        Rect view;
        Spot corner;
        double scale = 0;
        Pixel ground = 0;
        bool operator==(const Drawn&) const = default;
    };
    Drawn drawn_;
    std::unique_ptr<Bitmap> bitmap_;
};

}  // namespace warren
