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

void draw_placed_things(Painter& painter, const Camera& camera, const MapDocument& document) {
    const Map& map = document.map();
    const Rect visible = camera.visible_tiles().inset(-1);
    const int side = std::max(camera.tile(), 14);
    const auto put = [&](Sprite sprite, Point tile, double opacity = 1) {
        if (!visible.contains(tile)) return;
        painter.sprites().draw(sprite, camera.pixel_of(tile), side, opacity);
    };
    draw_tunnels(painter, camera, map);
    for (const Point goal : map.goals) {
        put({traits_of(map.mode).rabbit ? Art::carrot : Art::gate_closed}, goal);
    }
    const auto put_snake = [&](Art head, Art tail, Point tile, Direction heading) {
        put({tail, heading}, neighbour(tile, opposite(heading)));
        put({head, heading}, tile);
    };
    const auto midgame = document.midgame();
    const Direction heading = map.heading.value_or(Direction::right);
    if (traits_of(map.mode).rabbit) {
        put({Art::burrow}, map.start);
        put({Art::rabbit_down}, midgame ? midgame->rabbit : map.start);
    } else {
        put_snake(Art::green_head, Art::green_tail, map.start, heading);
    }
    if (traits_of(map.mode).mirrored) {
        const bool sideways = heading == Direction::left || heading == Direction::right;
        put_snake(Art::plum_head, Art::plum_tail, {map.grid.width() - 1 - map.start.x, map.start.y},
                  sideways ? opposite(heading) : heading);
    }
    const bool prowling = midgame && midgame->cat;
    if (map.cat) put({Art::cat_down}, *map.cat, prowling || !traits_of(map.mode).cat ? 0.4 : 1);
    if (prowling) put({Art::cat_down}, *midgame->cat);
}

}  // namespace

void draw_edited_map(Painter& painter, const Camera& camera, const MapDocument& document,
                     const Appraisal& appraisal, bool with_route) {
    const Grid& grid = document.map().grid;
    painter.ground().draw(camera, painter.palette(), grid, [&](Point tile) {
        return appraisal.cut_off.is_floor(tile) ? Mark::cut_off : Mark::none;
    });
    if (with_route) draw_route_dots(painter, camera, grid, appraisal.route);
    draw_tile_lines(painter, camera, grid.size());
    draw_placed_things(painter, camera, document);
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
