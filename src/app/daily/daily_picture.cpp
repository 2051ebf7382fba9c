#include <array>
#include <cmath>

#include "daily/daily.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren {
namespace {

constexpr int daily_picture_radius = 10;

Scene with_pieces(const std::vector<std::string_view>& rows, const Scenery& scenery) {
    Scene scene = typed_scene(rows);
    scene.scenery = &scenery;
    for (Point tile; tile.y < std::ssize(rows); ++tile.y) {
        for (tile.x = 0; tile.x < std::ssize(rows[tile.y]); ++tile.x) {
            if (const auto piece = piece_of(rows[tile.y][tile.x])) scene.map.pieces[tile] = *piece;
        }
    }
    return scene;
}

// clang-format off
Scene scene_of_day(Day day) {
    switch (place_in_week(day)) {
        case 0: return cell_scene({.shape = CellShape::circle, .across = 4});
        case 1: return with_pieces({"#########",
                                    "#.K#..#!#",
                                    "#.r..D..#",
                                    "#..#..#.#",
                                    "#########"}, garden_sceneries[1]);
        case 3: return typed_scene({"#########",
                                    "#C...R..#",
                                    "#.###.#.#",
                                    "#.....#G#",
                                    "#########"});
        case 4: return cell_scene({.shape = CellShape::hex, .across = 17,
                                   .outline = daily_outline(day)});
        case 6: return with_pieces({"#########",
                                    "#.r==#.F#",
                                    "#.#==...#",
                                    "#K..~~D!#",
                                    "#########"}, garden_sceneries[4]);
        default: return typed_scene({"#.#####.#",
                                     "#.#...#.#",
                                     "#...r...#",
                                     "###.#.###",
                                     "#...#...#"});
    }
}
// clang-format on

/// Leaves a pool of light in the middle.
void draw_dusk(Painter& painter, Rect area) {
    const Viewport& viewport = painter.viewport();
    const Rect pixels = viewport.to_pixels(area);
    Image shade(pixels.size());
    Shapes(shade.view())
        .rounded(shade.view().bounds(), daily_picture_radius * viewport.scale(), rgb(0x0B1026));
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x) {
            const double reach =
                std::hypot(x - pixels.width / 2, y - pixels.height / 2) / pixels.height;
            Pixel& pixel = shade.pixels[pixels.size().index_of({x, y})];
            pixel = faded(pixel, std::clamp(2.4 * reach - 0.5, 0.0, 0.88));
        }
    }
    painter.shapes().image(shade, pixels.corner());
}

/// A path between two hedges, from the rabbit's height.
void draw_alley(Painter& painter, Rect area) {
    const Viewport& viewport = painter.viewport();
    const Size size = viewport.to_pixels(area).size();
    const Image leaves = painter.sprites().image({Art::hedge}, 128);
    Image alley(size);
    Shapes(alley.view())
        .rounded(alley.view().bounds(), daily_picture_radius * viewport.scale(), rgb(0));
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double across = (x - size.width / 2.0) / size.height;
            const double down = (y - size.height * 0.46) / size.height;
            const double depth = 1 / std::max(std::abs(across), 0.2);
            const double height = down * depth;
            Pixel colour = height < 0
                               ? mixed(rgb(0xE4F3FA), rgb(0x7FC0EC), -2 * down)
                               : mixed(rgb(0xC9B283), maze_scenery.path, std::min(2 * down, 1.0));
            if (std::abs(height) < 0.6) {
                const auto texel = [](double along) {
                    return static_cast<int>(along * 96 + 960) % 128;
                };
                const Pixel leaf = leaves.pixels[leaves.size.index_of(
                    {texel(std::abs(across) < 0.2 ? across * depth : depth), texel(height)})];
                colour = mixed(leaf, maze_scenery.shade, depth / 12);
            }
            Pixel& pixel = alley.pixels[size.index_of({x, y})];
            pixel = weighted(colour, pixel >> 24);
        }
    }
    painter.shapes().image(alley, viewport.to_pixels(area).corner());
    painter.sprite({Art::carrot}, area.centre() + Point{0, 8}, area.height / 3);
}

}  // namespace

DailyPicture::DailyPicture(Day day)
    : view_(daily_kind(day).setup.view), garden_(scene_of_day(day)) {}

void DailyPicture::draw(Painter& painter, Rect area) {
    if (!painter.touches(area)) return;
    if (view_ == View::first_person) return draw_alley(painter, area);
    garden_.cover(painter, area);
    if (view_ == View::lantern) draw_dusk(painter, area);
}

Art daily_emblem(Day day) {
    constexpr std::array emblems{Art::burrow,    Art::key,    Art::toadstools, Art::cat_down,
                                 Art::butterfly, Art::carrot, Art::fox_down};
    return emblems[place_in_week(day)];
}

}  // namespace warren
