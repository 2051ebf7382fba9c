#include "drawing/camera.hpp"

#include <cmath>

namespace warren {
namespace {

constexpr int smallest_tile = 4;
constexpr int largest_tile = 176;
constexpr double board_margin = 0.6;

}  // namespace

int Camera::fitting_tile(Rect view, Size board) {
    return static_cast<int>(std::min(view.width / (board.width + 2 * board_margin),
                                     view.height / (board.height + 2 * board_margin)));
}

void Camera::frame(Rect view, Size board, int natural_tile) {
    view_ = view;
    board_ = board;
    natural_tile_ = std::clamp(natural_tile, smallest_tile, largest_tile) / 2 * 2;
    centre_ = within_board(centre_);
}

int Camera::tile_at_zoom(int zoom) const {
    int side = natural_tile_;
    for (int i = 0; i < zoom; ++i) side += std::max(2, side / 8 * 2);
    for (int i = 0; i > zoom; --i) side -= std::max(2, side / 10 * 2);
    return std::clamp(side, smallest_tile, largest_tile);
}

void Camera::zoom(int steps, Point pivot) {
    const Spot from_centre = Spot::of(pivot - view_.centre());
    const Spot pivot_on_board = centre_ + from_centre * (1.0 / tile());
    const int direction = steps > 0 ? 1 : -1;
    // A resize may have left the zoom past its end, where a step would change nothing.
    while (zoom_ != 0 && !can_zoom(zoom_ > 0 ? -1 : 1)) zoom_ += zoom_ > 0 ? -1 : 1;
    for (; steps != 0 && can_zoom(direction); steps -= direction) zoom_ += direction;
    look_at(pivot_on_board - from_centre * (1.0 / tile()));
}

Spot Camera::within_board(Spot target) const {
    const auto along = [&](double wanted, int view_pixels, int tiles) {
        const double reach = view_pixels / 2.0 / tile() - board_margin - 0.5;
        const double middle = (tiles - 1) / 2.0;
        return reach >= middle ? middle : std::clamp(wanted, reach, tiles - 1 - reach);
    };
    return {along(target.x, view_.width, board_.width),
            along(target.y, view_.height, board_.height)};
}

void Camera::look_at(Spot target) {
    centre_ = within_board(target);
}

void Camera::glide_toward(Spot target, Millis elapsed) {
    constexpr double easing_ms = 110;
    const Spot gap = within_board(target) - centre_;
    const Spot left = gap * std::exp(-static_cast<double>(elapsed) / easing_ms);
    const double pixels_left = left.length() * tile();
    const bool arrived = pixels_left < 0.5 || pixels_left > view_.width + view_.height;
    centre_ = arrived ? within_board(target) : within_board(target) - left;
}

void Camera::pan(Point pixels) {
    look_at(centre_ - Spot::of(pixels) * (1.0 / tile()));
}

Spot Camera::centre_that_shows(Spot target) const {
    const auto along = [&](double centre, double wanted, int view_pixels) {
        const double reach = std::max(view_pixels / 2.0 / tile() - 2, 0.0);
        return std::clamp(centre, wanted - reach, wanted + reach);
    };
    return {along(centre_.x, target.x, view_.width), along(centre_.y, target.y, view_.height)};
}

Point Camera::origin() const {
    return view_.centre() - ((centre_ + Spot{0.5, 0.5}) * tile()).rounded();
}

Point Camera::pixel_of(Spot spot) const {
    return origin() + ((spot + Spot{0.5, 0.5}) * tile()).rounded();
}

Rect Camera::area_of(Point target) const {
    return Rect::around(pixel_of(target), {tile(), tile()});
}

Point Camera::tile_at(Point pixel) const {
    const Point offset = pixel - origin();
    return {floor_divide(offset.x, tile()), floor_divide(offset.y, tile())};
}

Spot Camera::spot_at(Point pixel) const {
    return (Spot::of(pixel - origin()) + Spot{0.5, 0.5}) * (1.0 / tile()) - Spot{0.5, 0.5};
}

Rect Camera::visible_tiles() const {
    const Point first = tile_at(view_.corner());
    const Point last = tile_at({view_.right() - 1, view_.bottom() - 1});
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace warren
