#include "games/maze/minimap.hpp"

#include "drawing/darkness.hpp"
#include "drawing/hedge_shading.hpp"

namespace warren {
namespace {

constexpr int exploring_reach = 2;

/// For each tile of the window, whether the player has come near it.
std::vector<bool> explored_tiles(Rect window, const Minimap::Subject& subject) {
    std::vector<bool> explored(window.size().area());
    const Rect near = window.inset(-exploring_reach);
    for (int y = near.y; y < near.bottom(); ++y) {
        for (int x = near.x; x < near.right(); ++x) {
            if (subject.trail.at({x, y}) == Mark::none && Point{x, y} != subject.player) continue;
            const Rect seen = Rect{x, y, 1, 1}.inset(-exploring_reach).overlap(window);
            for (int row = seen.y; row < seen.bottom(); ++row) {
                const int first = (row - window.y) * window.width + seen.x - window.x;
                std::fill_n(explored.begin() + first, seen.width, true);
            }
        }
    }
    return explored;
}

bool may_show(const Minimap::Subject& subject, Point tile) {
    return !subject.seen || subject.seen->knows(tile);
}

}  // namespace

int window_start(int player, int span, int board) {
    const int stride = std::max(span / 3, 1);
    return std::clamp(player / stride * stride - stride, 0, board - span);
}

void Minimap::draw(Painter& painter, Rect area, const Subject& subject) {
    if (!painter.touches(area.inset(-4))) return;
    const Rect room = painter.viewport().to_pixels(area);
    const Size board = subject.map.grid.size();
    int side = std::min(room.width / board.width, room.height / board.height);
    if (side < 2) side = std::max(painter.viewport().to_pixels(4), 2);
    const Size span{std::clamp(room.width / side, 1, board.width),
                    std::clamp(room.height / side, 1, board.height)};
    const Point corner{window_start(subject.player.x, span.width, board.width),
                       window_start(subject.player.y, span.height, board.height)};
    const Key key{Rect::at(corner, span),
                  side,
                  subject.revision,
                  &painter.palette(),
                  painter.appearance().minimap == MinimapStyle::explored && !subject.seen,
                  painter.appearance().trail,
                  subject.seen != nullptr};

    const Rect pixels = Rect::around(room.centre(), {span.width * side, span.height * side});
    if (!bitmap_ || bitmap_->pixels().size != pixels.size()) {
        bitmap_ = painter.canvas().make_bitmap(pixels.size());
    }
    if (std::exchange(painted_, key) != key) paint_tiles(subject);
    painter.shapes().outline(pixels.inset(-3), 4, 3, painter.palette().line);
    painter.canvas().copy(*bitmap_, Rect::at({}, pixels.size()), pixels.corner());

    const Clip clip(painter.canvas(), pixels.inset(-3));
    draw_markers(painter, pixels, subject);
    if (span == board) return;
    const auto share = [&](Point tile) {
        return Spot{1.0 * tile.x / board.width, 1.0 * tile.y / board.height};
    };
    const std::vector<Point>& goals = subject.map.goals;
    const auto goal =
        std::ranges::find_if(goals, [&](Point tile) { return may_show(subject, tile); });
    draw_whereabouts(painter, pixels, share(subject.player),
                     goal == goals.end() ? std::nullopt : std::optional(share(*goal)));
}

void Minimap::paint_tiles(const Subject& subject) {
    const Palette& palette = *painted_.palette;
    const Rect window = painted_.tiles;
    const int side = painted_.side;
    const std::vector<bool> explored =
        painted_.explored_only ? explored_tiles(window, subject) : std::vector<bool>();
    const auto colour_of = [&](Point offset) {
        const Point tile = window.corner() + offset;
        if (!may_show(subject, tile)) return palette.plain_ground ? plain_lawn : unseen_colour;
        if (!explored.empty() && !explored[offset.y * window.width + offset.x]) {
            return mixed(palette.map_floor, palette.map_wall, 0.45);
        }
        if (subject.map.grid.is_wall(tile)) return palette.map_wall;
        const bool walked = painted_.trail && subject.trail.at(tile) != Mark::none;
        return walked ? palette.map_trail : palette.map_floor;
    };
    const Shapes shapes(bitmap_->pixels());
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            shapes.box({x * side, y * side, side, side}, colour_of({x, y}));
        }
    }
}

void Minimap::draw_markers(Painter& painter, Rect pixels, const Subject& subject) const {
    const Palette& palette = painter.palette();
    const int side = painted_.side;
    const auto pixel_of = [&](Spot spot) {
        return Spot::of(pixels.corner()) + (spot - Spot::of(painted_.tiles.corner())) * side;
    };
    const auto centre_of = [&](Point tile) { return pixel_of(Spot::of(tile) + Spot{0.5, 0.5}); };

    const Camera& camera = subject.camera;
    const double per_pixel = 1.0 / camera.tile();
    const Point first =
        pixel_of(Spot::of(camera.view().corner() - camera.origin()) * per_pixel).rounded();
    const Size extent{camera.view().width * side / camera.tile(),
                      camera.view().height * side / camera.tile()};
    const Rect in_view = Rect::at(first, extent).overlap(pixels);
    if (in_view != pixels && !in_view.empty() && !subject.facing) {
        painter.shapes().outline(in_view, 2, painter.viewport().to_pixels(2), spotlight);
    }
    for (const Point tile : subject.hint) {
        painter.shapes().disc(centre_of(tile), std::max(side * 0.4, 2.0), palette.path_blue);
    }
    const int marker = std::max(side * 5 / 4, painter.viewport().to_pixels(18));
    if (subject.ghost) {
        painter.shapes().disc(centre_of(*subject.ghost), marker * 0.5, palette.path_blue);
        painter.sprites().draw({Art::rabbit_down}, centre_of(*subject.ghost).rounded(),
                               marker * 7 / 8, 0.8);
    }
    painter.shapes().disc(centre_of(subject.player), marker * 0.56, spotlight);
    for (const Point goal : subject.map.goals) {
        if (!painted_.tiles.contains(goal) || !may_show(subject, goal)) continue;
        painter.sprites().draw({Art::carrot}, centre_of(goal).rounded(), marker);
    }
    if (subject.cat) {
        painter.sprites().draw({Art::cat_down}, centre_of(*subject.cat).rounded(), marker);
    }
    if (subject.facing) {
        return painter.shapes().chevron(centre_of(subject.player),
                                        unit_step(*subject.facing) * (marker * 0.14), marker * 0.17,
                                        rgb(0xFFFFFF));
    }
    painter.sprites().draw({Art::rabbit_down}, centre_of(subject.player).rounded(), marker);
}

void draw_whereabouts(Painter& painter, Rect minimap, Spot player, std::optional<Spot> goal) {
    const Palette& palette = painter.palette();
    const int side = painter.viewport().to_pixels(52);
    const Rect inset{minimap.right() - side - 3, minimap.y + 3, side, side};
    const Shapes shapes = painter.shapes();
    shapes.rounded(inset, 4, faded(palette.paper, 0.94));
    shapes.outline(inset, 4, 1, palette.soft_ink);
    const auto mark = [&](Art art, Spot share) {
        const Spot offset = (Spot{0.12, 0.12} + share * 0.76) * side;
        painter.sprites().draw({art}, inset.corner() + offset.rounded(), side / 3);
    };
    if (goal) mark(Art::carrot, *goal);
    mark(Art::rabbit_down, player);
}

}  // namespace warren
