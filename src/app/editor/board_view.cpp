#include "editor/board_view.hpp"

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

}  // namespace

void draw_edited_map(Painter& painter, const Camera& camera, const MapDocument& document,
                     const EditorKit& kit, const MapReview& review, bool with_route) {
    const Grid& grid = document.map().grid;
    painter.ground().draw(camera, painter.palette(), grid, [&](Point tile) {
        return review.cut_off.is_floor(tile) ? Mark::cut_off : Mark::none;
    });
    if (with_route) draw_route_dots(painter, camera, grid, review.route);
    draw_tile_lines(painter, camera, grid.size());
    draw_tunnels(painter, camera, document.map());
    kit.draw_pieces(painter, camera, document.map(), document.midgame());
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
    frame(cursor, rgb(0xE86A10));
}

}  // namespace warren
