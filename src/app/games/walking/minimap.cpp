#include "games/walking/minimap.hpp"

#include <algorithm>
#include <cmath>

namespace warren {
namespace {

/// Where a span of that length starts on a longer board. It moves in jumps, so that the map holds
/// still while it is being read.
int window_start(int player, int span, int board) {
    const int stride = std::max(span / 3, 1);
    return std::clamp(player / stride * stride - stride, 0, board - span);
}

void draw_inset(Painter& painter, Rect minimap, const Minimap::Subject& subject) {
    const Palette& palette = painter.palette();
    const int side = painter.viewport().to_pixels(52);
    const Rect inset{minimap.right() - side - 3, minimap.y + 3, side, side};
    painter.shapes().rounded(inset, 4, faded(palette.paper, 0.94));
    painter.shapes().outline(inset, 4, 1, palette.soft_ink);
    const auto mark = [&](Spot spot, Art art) {
        const Spot share{spot.x / subject.board.width, spot.y / subject.board.height};
        const Spot offset = (Spot{0.12, 0.12} + share * 0.76) * side;
        painter.sprites().draw({art}, inset.corner() + offset.rounded(), side / 3);
    };
    if (!subject.things.empty()) mark(subject.things.front().first, subject.things.front().second);
    mark(subject.player, Art::rabbit_down);
}

}  // namespace

void Minimap::draw(Painter& painter, Rect area, const Subject& subject) {
    constexpr double least_legible = 1.4;
    const Rect room = painter.viewport().to_pixels(area);
    if (!painter.touches(area.inset(-4)) || room.empty()) return;
    const Size board = subject.board;
    double tile = std::min(1.0 * room.width / board.width, 1.0 * room.height / board.height);
    if (subject.is_of_tiles) tile = std::floor(tile);
    if (tile < least_legible) tile = std::max(painter.viewport().to_pixels(4), 2);
    const Size whole{std::max(static_cast<int>(board.width * tile), 1),
                     std::max(static_cast<int>(board.height * tile), 1)};
    const Size span{std::min(room.width, whole.width), std::min(room.height, whole.height)};
    const Point player = (subject.player * tile).rounded();
    const Point corner{window_start(player.x, span.width, whole.width),
                       window_start(player.y, span.height, whole.height)};
    const Look look{Rect::at(corner, span),
                    tile,
                    &painter.palette(),
                    subject.revision,
                    subject.dark,
                    painter.appearance().minimap == MinimapStyle::explored && !subject.dark,
                    painter.appearance().trail};

    if (painted_.window.size() != span) bitmap_ = painter.canvas().make_bitmap(span);
    if (std::exchange(painted_, look) != look) subject.paint(bitmap_->pixels(), look);
    const Rect pixels = Rect::around(room.centre(), span);
    painter.shapes().outline(pixels.inset(-3), 4, 3, painter.palette().line);
    painter.canvas().copy(*bitmap_, Rect::at({}, span), pixels.corner());
    const Clip clip(painter.canvas(), pixels.inset(-3));
    draw_markers(painter, pixels, subject);
    if (span != whole) draw_inset(painter, pixels, subject);
}

void Minimap::draw_markers(Painter& painter, Rect pixels, const Subject& subject) const {
    const Pixel blue = painter.palette().path_blue;
    const Shapes shapes = painter.shapes();
    const auto at = [&](Spot spot) { return Spot::of(pixels.corner()) + painted_.pixel_of(spot); };

    const Rect view = subject.camera.view();
    const Point first = at(subject.camera.spot_at(view.corner())).rounded();
    const Point last = at(subject.camera.spot_at({view.right(), view.bottom()})).rounded();
    const Rect in_view = Rect::at(first, {last.x - first.x, last.y - first.y}).overlap(pixels);
    if (in_view != pixels && !in_view.empty() && !subject.facing) {
        shapes.outline(in_view, 2, painter.viewport().to_pixels(2), spotlight);
    }
    for (const Spot spot : subject.hint)
        shapes.disc(at(spot), std::max(painted_.tile * 0.4, 2.0), blue);

    const int marker =
        std::max(static_cast<int>(painted_.tile * 1.25), painter.viewport().to_pixels(18));
    if (subject.ghost) {
        shapes.disc(at(*subject.ghost), marker * 0.5, blue);
        painter.sprites().draw({Art::rabbit_down}, at(*subject.ghost).rounded(), marker * 7 / 8,
                               0.8);
    }
    const Spot player = at(subject.player);
    shapes.disc(player, marker * 0.56, spotlight);
    for (const auto& [spot, art] : subject.things) {
        if (pixels.contains(at(spot).rounded()))
            painter.sprites().draw({art}, at(spot).rounded(), marker);
    }
    if (subject.facing) {
        shapes.chevron(player, unit_step(*subject.facing) * (marker * 0.14), marker * 0.17,
                       rgb(0xFFFFFF));
    } else {
        painter.sprites().draw({Art::rabbit_down}, player.rounded(), marker);
    }
}

}  // namespace warren
