#include "pictures/picture_view.hpp"

#include "warren/formats/picture.hpp"

namespace warren {
namespace {

/// In layout units. The margin leaves room for a flag at the picture's edge.
constexpr int flag_height = 42;
constexpr Size flag_banner{32, 26};
constexpr int picture_margin = flag_height + 4;

}  // namespace

void PictureView::frame(Rect view) {
    view_ = view;
    const double margin = painter_.viewport().to_pixels(picture_margin);
    const auto along = [&](double wanted, int pixels, int points) {
        const double reach = (pixels / 2.0 - margin) / scale() - 0.5;
        const double middle = (points - 1) / 2.0;
        return reach >= middle ? middle : std::clamp(wanted, reach, points - 1 - reach);
    };
    centre_ = {along(centre_.x, view.width, picture_.width),
               along(centre_.y, view.height, picture_.height)};
}

double PictureView::scale() const {
    constexpr double zoom_factor = 1.4;
    const Rect room = view_.inset(painter_.viewport().to_pixels(picture_margin));
    return std::pow(zoom_factor, zoom_) *
           std::min(std::max(room.width, 1) * 1.0 / picture_.width,
                    std::max(room.height, 1) * 1.0 / picture_.height);
}

Spot PictureView::pixel_of(Spot point) const {
    return Spot::of(view_.centre()) + (point - centre_) * scale();
}

Spot PictureView::point_at(Point pixel) const {
    return centre_ + Spot::of(pixel - view_.centre()) * (1 / scale());
}

Spot PictureView::within(Spot point) const {
    return {std::clamp(point.x, 0.0, picture_.width - 1.0),
            std::clamp(point.y, 0.0, picture_.height - 1.0)};
}

bool PictureView::can_zoom(int steps) const {
    constexpr int closest_zoom = 8;  // About fifteen times.
    return steps > 0 ? zoom_ < closest_zoom : steps < 0 && zoom_ > 0;
}

void PictureView::zoom(int steps, Point pivot) {
    const Spot held = point_at(pivot);
    for (const int way = steps > 0 ? 1 : -1; can_zoom(steps); steps -= way) zoom_ += way;
    centre_ = centre_ + held - point_at(pivot);
    frame(view_);
}

Action PictureView::zoom_action(int steps, Spot subject) {
    if (!can_zoom(steps)) return {};
    return [this, steps, subject] {
        const Point pixel = pixel_of(subject).rounded();
        zoom(steps, view_.contains(pixel) ? pixel : view_.centre());
    };
}

void PictureView::pan(Point pixels) {
    centre_ = centre_ - Spot::of(pixels) * (1 / scale());
    frame(view_);
}

void PictureView::reveal(Spot point) {
    const Rect room = view_.inset(painter_.viewport().to_pixels(picture_margin));
    const Point pixel = pixel_of(point).rounded();
    pan(Point{std::max(room.x, std::min(pixel.x, room.right())),
              std::max(room.y, std::min(pixel.y, room.bottom()))} -
        pixel);
}

bool PictureView::point(const Pointer& pointer) {
    const bool inside = view_.contains(pointer.pixel);
    if (pointer.kind == Pointer::Kind::wheel && inside) zoom(pointer.notches, pointer.pixel);
    if (pointer.kind == Pointer::Kind::press) {
        grip_ = inside ? std::optional(pointer.pixel) : std::nullopt;
        dragged_ = false;
    }
    if (pointer.kind == Pointer::Kind::move && grip_) {
        const int slip = painter_.viewport().to_pixels(6);
        dragged_ = dragged_ || manhattan_distance(*grip_, pointer.pixel) > slip;
        if (dragged_) pan(pointer.pixel - *std::exchange(grip_, pointer.pixel));
    }
    return pointer.kind == Pointer::Kind::release && std::exchange(grip_, std::nullopt) &&
           !dragged_ && pointer.button == Pointer::Button::primary;
}

void PictureView::draw(const std::shared_ptr<const ImageLevels>& image, int step) {
    const Drawn wanted{image, view_, pixel_of(Spot{-0.5, -0.5}) - Spot::of(view_.corner()),
                       scale() * step, painter_.palette().raised};
    if (wanted.view != drawn_.view) bitmap_ = painter_.canvas().make_bitmap(view_.size());
    if (std::exchange(drawn_, wanted) != wanted)
        image->draw(bitmap_->pixels(), wanted.corner, wanted.scale, wanted.ground);
    painter_.canvas().copy(*bitmap_, Rect::at({}, view_.size()), view_.corner());
}

void PictureView::draw_route(std::span<const Point> route, double corridor) {
    const double thickness = std::clamp(corridor * scale() / 4, 2.0, 14.0);
    const Shapes shapes = painter_.shapes();
    for (const auto& [edge, colour] :
         {std::pair(2.0, rgb(0x5A2A00)), std::pair(0.0, colour_of(Ink::route))}) {
        for (std::size_t i = 1; i < route.size(); ++i)
            shapes.line(pixel_of(route[i - 1]), pixel_of(route[i]), thickness + edge, colour);
    }
}

Rect PictureView::banner_of(Point point) const {
    return painter_.viewport()
        .to_pixels(Rect::at({0, -flag_height}, flag_banner))
        .moved(pixel_of(point).rounded());
}

Rect PictureView::grip_of_flag(Point point) const {
    Rect grip = banner_of(point);
    grip.height = painter_.viewport().to_pixels(flag_height);
    return grip.inset(-painter_.viewport().to_pixels(8));
}

void PictureView::draw_flag(Point point, bool is_start, bool is_chosen) {
    constexpr Pixel white = rgb(0xFFFFFF);
    constexpr Pixel dark = rgb(0x24201A);
    const double unit = painter_.viewport().scale();
    const Pixel colour = is_start ? rgb(0x2E9E44) : rgb(0xFFD23F);
    const Rect banner = banner_of(point);
    const Spot foot = pixel_of(point);
    const Spot top = foot - Spot{0, flag_height * unit};
    const Shapes shapes = painter_.shapes();
    if (is_chosen) {
        shapes.ring(foot, 12 * unit, 5 * unit, white);
        shapes.ring(foot, 12 * unit, 2.5 * unit, spotlight);
    }
    shapes.line(foot, top, 5 * unit, white);
    shapes.rounded(banner, 5 * unit, colour);
    shapes.outline(banner, 5 * unit, 1.5 * unit, dark);
    shapes.line(foot, top, 2.5 * unit, dark);
    shapes.disc(foot, 5.5 * unit, dark);
    shapes.disc(foot, 4 * unit, colour);
    painter_.sprites().draw({is_start ? Art::rabbit_down : Art::carrot}, banner.centre(),
                            banner.height * 9 / 10);
}

}  // namespace warren
