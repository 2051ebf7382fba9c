#include "drawing/fixtures.hpp"

#include <algorithm>
#include <array>

namespace warren {

void draw_tunnels(Painter& painter, const Camera& camera, const Map& map) {
    constexpr std::array colours{rgb(0x1565C8), rgb(0xB3261E), rgb(0x7B3FA8), rgb(0x9A5B00),
                                 rgb(0x00796B)};
    for (std::size_t i = 0; i < map.tunnels.size(); ++i) {
        for (const Point mouth : {map.tunnels[i].first, map.tunnels[i].second}) {
            const Point centre = camera.pixel_of(mouth);
            painter.sprites().draw({Art::tunnel}, centre, camera.tile() * 5 / 4);
            draw_badge(painter, centre, camera.tile() * 0.33, static_cast<int>(i) + 1,
                       colours[i % colours.size()]);
        }
    }
}

void draw_badge(Painter& painter, Point centre, double radius, int number, Pixel colour) {
    constexpr double smallest_legible_radius = 4;
    const Pixel white = rgb(0xFFFFFF);
    painter.shapes().disc(Spot::of(centre), radius, white);
    painter.shapes().disc(Spot::of(centre), radius * 0.87, colour);
    if (radius < smallest_legible_radius) return;
    const Font font{static_cast<int>(radius * 1.45), true, painter.appearance().language};
    const std::string digits = std::to_string(number);
    Canvas& canvas = painter.canvas();
    canvas.write(digits, centre + Point{-canvas.width_of(digits, font) / 2, font.height * 9 / 25},
                 font, white);
}

void draw_piece(Painter& painter, const Camera& camera, Sprite sprite, Point tile, double opacity) {
    if (!camera.visible_tiles().inset(-1).contains(tile)) return;
    painter.sprites().draw(sprite, camera.pixel_of(tile), std::max(camera.tile(), 14), opacity);
}

}  // namespace warren
