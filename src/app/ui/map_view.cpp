#include "ui/map_view.hpp"

#include <cmath>

#include "ui/page.hpp"

namespace warren {
namespace {

/// The colour of a square of tiles: as much floor and wall as it has, under its floor's tint.
Pixel colour_from_afar(const Grid& grid, Rect tiles, const Palette& palette,
                       const MapView::Tint& tint) {
    int floors = 0;
    Point tinted = tiles.corner();
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        for (int x = tiles.x; x < tiles.right(); ++x) {
            if (grid.is_wall({x, y})) continue;
            ++floors;
            tinted = {x, y};
        }
    }
    const Pixel floor = weighted(palette.map_floor, 256 * floors / (tiles.width * tiles.height));
    const Pixel ground = over(floor, palette.map_wall);
    return tint ? over(tint(tinted), ground) : ground;
}

}  // namespace

void MapView::frame(Rect view, Size board) {
    const int fitting = Camera::fitting_tile(view, board);
    const int natural = std::min(fitting, painter_.viewport().to_pixels(52));
    camera_.frame(view, board, natural);
    Camera unzoomed;
    unzoomed.frame(view, board, natural);
    fitting_tile_ = unzoomed.tile();
    fits_ = fitting_tile_ <= fitting;
    board_ = board;

    // Whole pixels where there is room, or the walls would differ in thickness.
    const double most =
        0.95 * std::min(1.0 * view.width / board.width, 1.0 * view.height / board.height);
    far_tile_ = most >= 1 ? std::floor(most) : most;
}

Rect MapView::far_area() const {
    return Rect::around(view().centre(), {static_cast<int>(std::ceil(board_.width * far_tile_)),
                                          static_cast<int>(std::ceil(board_.height * far_tile_))});
}

Point MapView::pixel_of(Point tile) const {
    if (!from_afar()) return camera_.pixel_of(tile);
    return far_area().corner() +
           ((Spot::of(tile) + Spot{0.5, 0.5}) * far_tile_ - Spot{0.5, 0.5}).rounded();
}

Point MapView::tile_at(Point pixel) const {
    if (!from_afar()) return camera_.tile_at(pixel);
    const Spot offset = Spot::of(pixel - far_area().corner()) + Spot{0.5, 0.5};
    return (offset * (1 / far_tile_) - Spot{0.5, 0.5}).rounded();
}

bool MapView::can_zoom(int steps) const {
    if (from_afar()) return steps > 0;
    return steps > 0 ? camera_.can_zoom(1) : !fits_ || camera_.tile() > fitting_tile_;
}

void MapView::zoom(int steps, Point pivot) {
    for (const int way = steps > 0 ? 1 : -1; steps != 0 && can_zoom(way); steps -= way) {
        if (from_afar()) {
            camera_.look_at(Spot::of(tile_at(pivot)));
            camera_.pan(pivot - view().centre());
            zoomed_in_ = true;
        } else if (way < 0 && camera_.tile() <= fitting_tile_) {
            zoomed_in_ = false;
        } else {
            camera_.zoom(way, pivot);
        }
    }
}

Action MapView::zoom_action(int steps, Point subject) {
    if (steps == 0 || !can_zoom(steps)) return {};
    return [this, steps, subject] {
        const bool in_view = view().contains(pixel_of(subject));
        zoom(steps, in_view ? pixel_of(subject) : view().centre());
    };
}

void MapView::scroll(Direction direction) {
    const double stride = painter_.viewport().to_pixels(36);
    camera_.pan((unit_step(direction) * -stride).rounded());
}

bool MapView::point(const Pointer& pointer) {
    const bool inside = view().contains(pointer.pixel);
    switch (pointer.kind) {
        case Pointer::Kind::wheel:
            if (inside) zoom(pointer.notches, pointer.pixel);
            return false;
        case Pointer::Kind::press:
            grip_ = inside ? std::optional(pointer.pixel) : std::nullopt;
            dragged_ = false;
            return false;
        case Pointer::Kind::move: {
            if (!grip_) return false;
            const int slip = painter_.viewport().to_pixels(6);
            dragged_ = dragged_ || manhattan_distance(*grip_, pointer.pixel) > slip;
            if (dragged_) camera_.pan(pointer.pixel - *std::exchange(grip_, pointer.pixel));
            return false;
        }
        case Pointer::Kind::release: break;
    }
    return std::exchange(grip_, std::nullopt) && !dragged_ &&
           pointer.button == Pointer::Button::primary;
}

void MapView::draw(const Grid& grid, const Tint& tint) {
    if (view().overlap(painter_.canvas().clip()).empty()) return;
    from_afar() ? draw_from_afar(grid, tint) : draw_near(grid, tint);
}

void MapView::draw_near(const Grid& grid, const Tint& tint) {
    constexpr int smallest_rounded_tile = 12;
    ground_.draw(camera_, painter_.palette(), grid);
    if (!tint) return;
    const Shapes shapes = painter_.shapes();
    const int side = camera_.tile();
    const Rect tiles = camera_.visible_tiles().overlap(Rect::at({}, board_));
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        for (int x = tiles.x; x < tiles.right(); ++x) {
            const Pixel colour = tint({x, y});
            if (colour == 0) continue;
            const Rect area = camera_.area_of({x, y});
            side < smallest_rounded_tile
                ? shapes.box(area, colour)
                : shapes.rounded(area.inset(side / 10), side * 0.22, colour);
        }
    }
}

void MapView::draw_from_afar(const Grid& grid, const Tint& tint) {
    const Palette& palette = painter_.palette();
    const Rect area = far_area();
    painter_.canvas().fill(view(), palette.raised);
    const Shapes shapes = painter_.shapes();
    shapes.outline(area.inset(-2), 2, 2, palette.line);

    // Below a pixel a tile, single tiles would beat against the maze's lattice and show stripes.
    const int sampled = far_tile_ < 1 ? 2 : 1;
    const int side = std::max(static_cast<int>(far_tile_), 1);
    const auto first_tile = [&](int offset, int tiles) {
        return std::min(static_cast<int>(offset / far_tile_), tiles - 1) / sampled * sampled;
    };
    for (int y = 0; y < area.height; y += side) {
        const int row = first_tile(y, board_.height);
        for (int x = 0; x < area.width; x += side) {
            const Rect tiles{first_tile(x, board_.width), row, sampled, sampled};
            shapes.box({area.x + x, area.y + y, side, side},
                       colour_from_afar(grid, tiles, palette, tint));
        }
    }
}

void MapView::draw_route(std::span<const Point> tiles, Pixel colour) {
    const Rect clip = painter_.canvas().clip();
    if (clip.empty()) return;
    const int thickness = std::max(static_cast<int>(tile() * 0.3), tile() < 2 ? 1 : 2);
    const Shapes shapes = painter_.shapes();
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        const auto [from, to] = std::minmax({pixel_of(tiles[i - 1]), pixel_of(tiles[i])});
        const Rect stroke = Rect::at(from - Point{thickness / 2, thickness / 2},
                                     {to.x - from.x + thickness, to.y - from.y + thickness});
        if (stroke.overlap(clip).empty()) continue;
        thickness < 4 ? shapes.box(stroke, colour)
                      : shapes.rounded(stroke, thickness / 2.0, colour);
    }
}

void MapView::draw_sprite(Art art, Point at, double opacity) {
    const int side =
        std::max(static_cast<int>(tile()), painter_.viewport().to_pixels(smallest_sprite));
    const Point centre = pixel_of(at);
    if (!view().inset(-side).contains(centre)) return;
    painter_.sprites().draw({art}, centre, side, opacity);
}

void MapView::draw_ends(Point start, std::span<const Point> goals) {
    for (const Point goal : goals) draw_sprite(Art::carrot, goal);
    draw_sprite(Art::rabbit_down, start);
}

void MapView::draw_cursor(Point at, int least, Pixel colour) {
    const int line = std::max(painter_.viewport().to_pixels(3), 2);
    const int side =
        std::max(static_cast<int>(tile()), painter_.viewport().to_pixels(least)) + 2 * line;
    const Rect area = Rect::around(pixel_of(at), {side, side});
    painter_.shapes().outline(area.inset(-1), side * 0.25 + 1, line + 2, rgb(0x000000));
    painter_.shapes().outline(area, side * 0.25, line, colour);
}

void add_zoom_buttons(Layout& layout, Rect& row, MapView& view, Point subject) {
    for (const int steps : {-1, 1}) {
        add_zoom_button(layout, row.cut_left(row.height + 6), steps,
                        view.zoom_action(steps, subject));
        row.cut_left(8);
    }
}

int zoom_steps(Command command) {
    if (command.id == CommandId::zoom_in) return 1;
    return command.id == CommandId::zoom_out ? -1 : 0;
}

int zoom_steps(const KeyPress& press) {
    if (press.key.name == KeyName::pad_right_shoulder) return 1;
    return press.key.name == KeyName::pad_left_shoulder ? -1 : 0;
}

}  // namespace warren
