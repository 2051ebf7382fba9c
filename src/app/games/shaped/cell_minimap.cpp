#include "games/shaped/cell_minimap.hpp"

#include "drawing/darkness.hpp"
#include "drawing/sprites.hpp"
#include "games/maze/minimap.hpp"
#include "warren/maze/network_geometry.hpp"

namespace warren {

Spot CellMinimap::pixel_of(Spot spot) const {
    return (spot + Spot{0.5, 0.5}) * plan_.tile - Spot::of(plan_.window.corner());
}

Spot CellMinimap::pixel_of(CellId cell, const Subject& subject) const {
    return pixel_of(subject.board.spot_of(subject.game.cells().centre(cell)));
}

void CellMinimap::draw(Painter& painter, Rect area, const Subject& subject) {
    constexpr double smallest_cell = 1.4;
    const Rect room = painter.viewport().to_pixels(area);
    if (!painter.touches(area.inset(-4)) || room.empty()) return;
    const Size tiles = subject.board.tiles();
    double tile = std::min(1.0 * room.width / tiles.width, 1.0 * room.height / tiles.height);
    if (tile < smallest_cell) tile = std::max(painter.viewport().to_pixels(4), 2);
    const Size whole{static_cast<int>(tiles.width * tile), static_cast<int>(tiles.height * tile)};
    const Size span{std::min(room.width, whole.width), std::min(room.height, whole.height)};
    const auto spot_of = [&](CellId cell) {
        return subject.board.spot_of(subject.game.cells().centre(cell));
    };
    const Point rabbit = (spot_of(subject.game.rabbit()) * tile).rounded();
    const Point corner{window_start(rabbit.x, span.width, whole.width),
                       window_start(rabbit.y, span.height, whole.height)};

    const Plan plan{Rect::at(corner, span), tile, &painter.palette()};
    if (std::exchange(plan_, plan) != plan) paint_plan(painter, subject);
    const Walk walk{subject.trail.revision(),
                    painter.appearance().minimap == MinimapStyle::explored && !subject.seen,
                    painter.appearance().trail, subject.seen ? subject.seen->size() : 0};
    if (std::exchange(walk_, walk) != walk) paint_walk(subject);

    const Rect pixels = Rect::around(room.centre(), span);
    painter.shapes().outline(pixels.inset(-3), 4, 3, painter.palette().line);
    painter.canvas().copy(*bitmap_, Rect::at({}, span), pixels.corner());
    const Clip clip(painter.canvas(), pixels.inset(-3));
    draw_markers(painter, pixels, subject);
    if (span == whole) return;
    const auto share = [&](CellId cell) {
        return Spot{spot_of(cell).x / tiles.width, spot_of(cell).y / tiles.height};
    };
    const CellId goal = subject.game.network()->goal;
    const bool shows_goal = !subject.seen || subject.seen->contains(goal);
    draw_whereabouts(painter, pixels, share(subject.game.rabbit()),
                     shows_goal ? std::optional(share(goal)) : std::nullopt);
}

void CellMinimap::paint_plan(Painter& painter, const Subject& subject) {
    const double cell_pixels = plan_.tile * tiles_a_cell;
    const Rect shown = plan_.window.moved(subject.board.corner(plan_.tile));
    hedges_ = Image(shown.size());
    NetworkGarden(painter.sprites(), *plan_.palette, maze_scenery, cell_pixels,
                  NetworkGarden::Style::plan)
        .paint(hedges_.view(), shown.corner(), subject.game.cells());
    cells_ = cells_near(subject.game.cells(), bounds_in_cells(shown, cell_pixels).grown(1));
    bitmap_ = painter.canvas().make_bitmap(shown.size());
    walk_.reset();
}

// It is drawn from what has been seen alone, so that nothing else can show.
Image CellMinimap::seen_paths(const Subject& subject) const {
    Image picture(hedges_.size);
    std::ranges::fill(picture.pixels, unseen_colour);
    const Pixel floor = mixed(unseen_colour, rgb(0xF0DDB0), 0.8);
    for (const CellId cell : cells_) {
        if (!subject.seen->contains(cell)) continue;
        const Spot centre = pixel_of(cell, subject);
        for (const CellId way : subject.game.cells().ways(cell)) {
            const Spot door = (centre + pixel_of(way, subject)) * 0.5;
            Shapes(picture.view())
                .line(centre, door, std::max(0.55 * plan_.tile * tiles_a_cell, 1.0), floor);
        }
    }
    return picture;
}

void CellMinimap::paint_walk(const Subject& subject) {
    const Palette& palette = *plan_.palette;
    const double cell_pixels = plan_.tile * tiles_a_cell;
    Image picture = subject.seen ? seen_paths(subject) : hedges_;
    Image explored(walk_->explored_only ? picture.size : Size());
    for (const CellId cell : cells_) {
        const CellId onward = subject.trail.onward_from(cell);
        if (onward == no_cell && cell != subject.game.rabbit()) continue;
        const Spot centre = pixel_of(cell, subject);
        Shapes(explored.view()).disc(centre, 1.6 * cell_pixels, rgb(0));
        if (!walk_->trail || onward == no_cell) continue;
        Shapes(picture.view())
            .line(centre, pixel_of(onward, subject), 0.4 * cell_pixels, palette.map_trail);
    }
    const Pixel fog = mixed(palette.map_floor, palette.map_wall, 0.45);
    for (std::size_t i = 0; i < explored.pixels.size(); ++i) {
        picture.pixels[i] = mixed(fog, picture.pixels[i], (explored.pixels[i] >> 24) / 255.0);
    }
    copy_image(bitmap_->pixels(), {}, picture, Rect::at({}, picture.size));
}

void CellMinimap::draw_markers(Painter& painter, Rect pixels, const Subject& subject) const {
    const Rect view = subject.camera.view();
    const Point first = pixel_of(subject.camera.spot_at(view.corner())).rounded();
    const Point last = pixel_of(subject.camera.spot_at({view.right(), view.bottom()})).rounded();
    const Rect in_view =
        Rect::at(pixels.corner() + first, {last.x - first.x, last.y - first.y}).overlap(pixels);
    if (in_view != pixels && !in_view.empty()) {
        painter.shapes().outline(in_view, 2, painter.viewport().to_pixels(2), spotlight);
    }
    const auto centre_of = [&](CellId cell) {
        return Spot::of(pixels.corner()) + pixel_of(cell, subject);
    };
    for (const CellId cell : subject.hint) {
        painter.shapes().disc(centre_of(cell), std::max(plan_.tile * 0.35, 2.0),
                              painter.palette().path_blue);
    }
    const int marker =
        std::max(static_cast<int>(plan_.tile * 1.25), painter.viewport().to_pixels(16));
    const Spot rabbit = centre_of(subject.game.rabbit());
    painter.shapes().disc(rabbit, marker * 0.56, spotlight);
    for (const auto [cell, art] : subject.things)
        painter.sprites().draw({art}, centre_of(cell).rounded(), marker);
    if (subject.ghost != no_cell) {
        painter.sprites().draw({.art = Art::rabbit_down, .single_colour = painter.palette().hint},
                               centre_of(subject.ghost).rounded(), marker);
    }
    painter.sprites().draw({Art::rabbit_down}, rabbit.rounded(), marker);
}

}  // namespace warren
