#include "drawing/sight_tint.hpp"

namespace warren {

Image tinted_by(const vision::Sight& sight, Image image, int step) {
    constexpr Pixel wall = faded(seen_wall_colour, 0.75);
    constexpr Pixel way = faded(rgb(0x1E9BF0), 0.55);
    constexpr Pixel veil = faded(rgb(0x606060), 0.5);
    const bool shows_floor = sight.finding == vision::Finding::no_way_seen;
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
            if (shows_floor && sight.floor.at(p) != 0) *pixel = over(way, *pixel);
            if (has_outline ? sight.outline.at(p) == 0 : !sight.walls.size.contains(p))
                *pixel = over(veil, *pixel);
            *pixel = rgb(*pixel);
            ++pixel;
        }
    }
    return image;
}

}  // namespace warren
