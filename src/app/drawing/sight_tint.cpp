#include "drawing/sight_tint.hpp"

#include <utility>

namespace warren {
namespace {

/// A start may stand on a mark, or in a gap, a little way off the floor.
std::optional<Point> floor_by_start(const vision::Sight& sight) {
    const Point start = sight.placement.to_mask(*sight.start);
    const int reach = static_cast<int>(sight.corridor) / sight.placement.scale;
    const vision::Box box =
        vision::Box::around(start, reach).within(vision::Box::of(sight.floor.size));
    std::optional<Point> nearest;
    for (Point p = box.corner(); p.y < box.bottom; ++p.y) {
        for (p.x = box.left; p.x < box.right; ++p.x) {
            if (sight.floor[p] == 0) continue;
            if (!nearest || vision::distance(p, start) < vision::distance(*nearest, start))
                nearest = p;
        }
    }
    return nearest;
}

vision::Mask floor_reached(const vision::Sight& sight) {
    if (sight.finding != vision::Finding::no_way_seen) return {};
    vision::Mask reached(sight.floor.size);
    std::vector<Point> waiting;
    if (const auto first = floor_by_start(sight)) waiting.push_back(*first);
    while (!waiting.empty()) {
        const Point p = waiting.back();
        waiting.pop_back();
        for (const Direction way : all_directions) {
            const Point next = neighbour(p, way);
            if (sight.floor.at(next) != 0 && std::exchange(reached[next], 1) == 0)
                waiting.push_back(next);
        }
    }
    return reached;
}

}  // namespace

Image tinted_by(const vision::Sight& sight, Image image, int step) {
    constexpr Pixel wall = faded(seen_wall_colour, 0.75);
    constexpr Pixel way = faded(rgb(0x1E9BF0), 0.55);
    constexpr Pixel veil = faded(rgb(0x606060), 0.5);
    const vision::Mask reached = floor_reached(sight);
    const bool has_outline = sight.finding != vision::Finding::no_maze;
    const vision::Placement placement = sight.placement;
    const auto on_mask = [&](int place, int origin) {
        const int offset = place * step + step / 2 - origin;
        return offset < 0 ? -1 : offset / placement.scale;
    };
    std::vector<int> columns(image.size.width);
    for (int x = 0; x < image.size.width; ++x) columns[x] = on_mask(x, placement.origin.x);
    Pixel* pixel = image.pixels.data();
    for (int y = 0; y < image.size.height; ++y) {
        const int row = on_mask(y, placement.origin.y);
        for (const int column : columns) {
            const Point p{column, row};
            if (sight.walls.at(p) != 0) *pixel = over(wall, *pixel);
            if (reached.at(p) != 0) *pixel = over(way, *pixel);
            if (has_outline ? sight.outline.at(p) == 0 : !sight.walls.size.contains(p))
                *pixel = over(veil, *pixel);
            *pixel = rgb(*pixel);
            ++pixel;
        }
    }
    return image;
}

}  // namespace warren
