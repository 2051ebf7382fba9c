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

void draw_animal(Painter& painter, const Camera& camera, Sprite sprite, Spot spot, double lift,
                 double opacity) {
    const int tile = std::max(camera.tile(), 14);
    const Point feet = camera.pixel_of(spot + Spot{0, 0.33});
    painter.shapes().rounded(Rect::around(feet, {tile * 3 / 5, tile / 5}), tile,
                             faded(rgb(0x302410), 0.26 * opacity), tile / 10.0);
    const Point centre = camera.pixel_of(spot - Spot{0, 0.1 + 0.16 * lift});
    painter.sprites().draw(sprite, centre, tile * 11 / 10, opacity);
}

Sprite rabbit_sprite(Direction facing, bool hops) {
    if (facing == Direction::up) return {hops ? Art::rabbit_hop_up : Art::rabbit_up};
    if (facing == Direction::down) return {hops ? Art::rabbit_hop_down : Art::rabbit_down};
    return {.art = hops ? Art::rabbit_hop_right : Art::rabbit_right,
            .mirrored = facing == Direction::left};
}

Sprite fox_sprite(Direction facing) {
    if (facing == Direction::up) return {Art::fox_up};
    if (facing == Direction::down) return {Art::fox_down};
    return {.art = Art::fox_right, .mirrored = facing == Direction::left};
}

Sprite sprite_of(Piece piece) {
    switch (piece) {
        case Piece::carrot: return {Art::carrot};
        case Piece::key: return {Art::key};
        case Piece::gate: return {Art::garden_gate};
        case Piece::ice: return {Art::ice};
        case Piece::crate: return {Art::crate};
        case Piece::water: return {Art::water};
        case Piece::fox: return {Art::fox_down};
        default: return {Art::arrow, static_cast<Direction>(piece)};
    }
}

Mark mark_of_piece(const Map& map, Point tile) {
    const auto found = map.pieces.find(tile);
    if (found == map.pieces.end()) return Mark::none;
    if (found->second == Piece::ice) return Mark::ice;
    return found->second == Piece::water ? Mark::water : Mark::none;
}

void draw_puzzle_piece(Painter& painter, const Camera& camera, Piece piece, Spot spot,
                       double opacity) {
    const Sprite sprite = sprite_of(piece);
    if (piece == Piece::ice || piece == Piece::water) return;
    if (piece == Piece::fox) return draw_animal(painter, camera, sprite, spot, 0, opacity);
    const int percent = sprite.art == Art::arrow ? 70 : piece == Piece::gate ? 105 : 92;
    painter.sprites().draw(sprite, camera.pixel_of(spot), camera.tile() * percent / 100, opacity);
}

void draw_puzzle_pieces(Painter& painter, const Camera& camera, const Map& map) {
    const Rect visible = camera.visible_tiles().inset(-1);
    for (const auto& [tile, piece] : map.pieces) {
        if (visible.contains(tile)) draw_puzzle_piece(painter, camera, piece, Spot::of(tile));
    }
}

}  // namespace warren
