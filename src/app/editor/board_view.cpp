#include "editor/editor_screen.hpp"

#include "drawing/fixtures.hpp"

namespace warren {
namespace {

void draw_tile_lines(Painter& painter, const Camera& camera, Size size) {
    constexpr int smallest_lined_tile = 10;
    const int side = camera.tile();
    if (side < smallest_lined_tile) return;
    const Rect tiles = camera.visible_tiles().overlap(Rect::at({}, size));
    const Rect pixels = Rect::at(camera.area_of(tiles.corner()).corner(),
                                 {tiles.width * side, tiles.height * side});
    const Pixel colour =
        painter.palette().plain_ground ? faded(rgb(0x808080), 0.6) : faded(rgb(0x203010), 0.12);
    const Shapes shapes = painter.shapes();
    for (int x = pixels.x; x <= pixels.right(); x += side) {
        shapes.box({x, pixels.y, 1, pixels.height}, colour);
    }
    for (int y = pixels.y; y <= pixels.bottom(); y += side) {
        shapes.box({pixels.x, y, pixels.width, 1}, colour);
    }
}

void draw_route_dots(Painter& painter, const Camera& camera, const Grid& grid, const Grid& route) {
    const Rect tiles = camera.visible_tiles().overlap(Rect::at({}, route.size()));
    const Shapes shapes = painter.shapes();
    const double radius = std::max(camera.tile() * 0.11, 1.8);
    for (Point tile{0, tiles.y}; tile.y < tiles.bottom(); ++tile.y) {
        for (tile.x = tiles.x; tile.x < tiles.right(); ++tile.x) {
            if (route.is_wall(tile) || grid.is_wall(tile)) continue;
            shapes.disc(Spot::of(camera.pixel_of(tile)), radius, painter.palette().path_blue);
        }
    }
}

/// A ring with a stroke through it, at the corner of the tile.
void draw_idle_sign(Painter& painter, const Camera& camera, Point tile) {
    if (!camera.visible_tiles().contains(tile)) return;
    const double radius = std::max(camera.tile() * 0.21, 4.0);
    const Spot centre = Spot::of(camera.pixel_of(tile)) + Spot{radius, -radius} * 1.25;
    const Spot slant = Spot{radius, -radius} * 0.5;
    const Pixel red = rgb(0xB3261E);
    const Shapes shapes = painter.shapes();
    shapes.disc(centre, radius + 1, rgb(0xFFFFFF));
    shapes.ring(centre, radius * 0.8, radius * 0.3, red);
    shapes.line(centre - slant, centre + slant, radius * 0.3, red);
}

}  // namespace

void draw_edited_map(Painter& painter, const Camera& camera, const MapDocument& document,
                     const EditorKit& kit, const MapReview& review, bool with_route) {
    const Grid& grid = document.map().grid;
    painter.ground().draw(camera, painter.palette(), grid, [&](Point tile) {
        const Mark lying = mark_of_piece(document.map(), tile);
        return lying == Mark::none && review.cut_off.is_floor(tile) ? Mark::cut_off : lying;
    });
    if (with_route) draw_route_dots(painter, camera, grid, review.route);
    draw_tile_lines(painter, camera, grid.size());
    draw_tunnels(painter, camera, document.map());
    kit.draw_pieces(painter, camera, document.map(), document.midgame());
    if (!with_route) return;
    for (const Point tile : review.idle) {
        // The review may be a stroke behind the map.
        if (document.map().pieces.contains(tile) || other_mouth(document.map().tunnels, tile)) {
            draw_idle_sign(painter, camera, tile);
        }
    }
}

void draw_selection(Painter& painter, const Camera& camera, Rect tiles) {
    if (tiles.empty()) return;
    const int side = camera.tile();
    const Rect shown = tiles.overlap(camera.visible_tiles().inset(-1));
    const Rect area = Rect::at(camera.area_of(shown.corner()).corner(),
                               {shown.width * side, shown.height * side});
    const Shapes shapes = painter.shapes();
    shapes.box(area, faded(rgb(0x4C9AFF), 0.22));
    shapes.outline(area.inset(-3), 4, 5, rgb(0xFFFFFF));
    shapes.outline(area.inset(-2), 3, 3, rgb(0x1565C8));
}

void draw_tile_cursor(Painter& painter, const Camera& camera, Point cursor,
                      const Toolbox& toolbox) {
    const double thickness = std::max(camera.tile() / 12, 2);
    const auto frame = [&](Point tile, Pixel colour) {
        const Rect area = camera.area_of(tile).inset(-static_cast<int>(thickness));
        painter.shapes().outline(area.inset(-1), thickness * 3, thickness + 2, rgb(0xFFFFFF));
        painter.shapes().outline(area, thickness * 3 - 1, thickness, colour);
    };
    const std::optional<Point> anchor = toolbox.anchor();
    if (anchor && toolbox.tool() >= Tool::line && toolbox.tool() <= Tool::tunnel) {
        frame(*anchor, painter.palette().hint);
    }
    frame(cursor, spotlight);
}

}  // namespace warren
