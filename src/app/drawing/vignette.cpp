#include "drawing/vignette.hpp"

#include "drawing/fixtures.hpp"
#include "drawing/sprites.hpp"

namespace warren {
namespace {

constexpr int vignette_radius = 10;

}  // namespace

void Vignette::cover(Painter& painter, Rect area) {
    const Rect pixels = painter.viewport().to_pixels(area);
    if (scene_.cells) return fit(painter, area);
    const Size tiles = scene_.map.grid.size();
    const int tile = std::max((pixels.width - 1) / tiles.width, (pixels.height - 1) / tiles.height);
    draw_in_pixels(painter, pixels, tile + 2, vignette_radius);
}

void Vignette::fit(Painter& painter, Rect area) {
    const Rect pixels = painter.viewport().to_pixels(area);
    draw_in_pixels(painter, pixels, Camera::fitting_tile(pixels, scene_.map.grid.size()),
                   vignette_radius);
}

void Vignette::draw(Painter& painter, Rect area, int tile, int corner_radius) {
    const Viewport& viewport = painter.viewport();
    draw_in_pixels(painter, viewport.to_pixels(area), viewport.to_pixels(tile), corner_radius);
}

void Vignette::miniature(Painter& painter, Rect area) {
    constexpr int tile = 10;
    if (!painter.touches(area)) return;
    const Rect pixels = painter.viewport().to_pixels(area);
    const Look look{pixels.size(), 0, &painter.palette()};
    if (look != kept_look_) {
        const Size tiles = scene_.map.grid.size();
        const Image whole = ground(painter, {tiles.width * tile, tiles.height * tile}, {}, tile);
        keep(painter, scaled(whole, pixels.size()), look, vignette_radius);
    }
    painter.canvas().blend(*kept_, pixels.corner(), 1);
}

void Vignette::draw_in_pixels(Painter& painter, Rect pixels, int tile, int corner_radius) {
    Canvas& canvas = painter.canvas();
    const Clip clip(canvas, pixels);
    if (canvas.clip().empty()) return;
    if (scene_.cells) return draw_cells(painter, pixels, corner_radius);

    const Size tiles = scene_.map.grid.size();
    Camera camera;
    camera.frame(pixels, tiles, tile);
    camera.look_at({(tiles.width - 1) / 2.0, (tiles.height - 1) / 2.0});
    const Look look{pixels.size(), camera.tile(), &painter.palette()};
    if (look != kept_look_) {
        keep(painter, ground(painter, pixels.size(), camera.origin() - pixels.corner(), look.tile),
             look, corner_radius);
    }
    if (corner_radius > 0) {
        canvas.blend(*kept_, pixels.corner(), 1);
    } else {
        canvas.copy(*kept_, Rect::at({}, pixels.size()), pixels.corner());
    }

    for (std::size_t seat = 0; seat < scene_.snakes.size(); ++seat) {
        draw_snake(painter, camera, seat);
    }
    draw_tunnels(painter, camera, scene_.map);
    draw_puzzle_pieces(painter, camera, scene_.map);
    for (const auto& [sprite, place] : scene_.figures) {
        painter.sprites().draw(sprite, camera.pixel_of(place), look.tile * 6 / 5);
    }
}

void Vignette::draw_cells(Painter& painter, Rect pixels, int corner_radius) {
    const Network& network = scene_.cells->network;
    if (!cell_board_) cell_board_.emplace(network);
    const Size tiles = cell_board_->tiles();
    const double tile =
        std::min(pixels.width / (tiles.width * 1.06), pixels.height / (tiles.height * 1.06));
    const Point margin =
        Spot{(pixels.width - tiles.width * tile) / 2, (pixels.height - tiles.height * tile) / 2}
            .rounded();
    if (const Look look{pixels.size(), 0, &painter.palette()}; look != kept_look_) {
        Image picture(pixels.size());
        NetworkGarden(painter.sprites(), painter.palette(), *scene_.scenery, tile * tiles_a_cell)
            .paint(picture.view(), cell_board_->corner(tile) - margin, network);
        keep(painter, std::move(picture), look, corner_radius);
    }
    painter.canvas().blend(*kept_, pixels.corner(), 1);
    const int side = std::max(static_cast<int>(tile * 1.3), painter.viewport().to_pixels(16));
    for (const auto& [art, cell] :
         {std::pair(Art::carrot, scene_.cells->goal), {Art::rabbit_down, scene_.cells->start}}) {
        const Spot spot = (cell_board_->spot_of(network.centre(cell)) + Spot{0.5, 0.5}) * tile;
        painter.sprites().draw({art}, pixels.corner() + margin + spot.rounded(), side);
    }
}

Image Vignette::ground(Painter& painter, Size pixels, Point origin, int tile) const {
    Image picture(pixels);
    const auto marks = [this](Point place) {
        const auto found = scene_.marks.find(place);
        return found != scene_.marks.end() ? found->second : mark_of_piece(scene_.map, place);
    };
    painter.ground().paint(picture.view(), origin, tile, painter.palette(), scene_.map.grid, marks,
                           *scene_.scenery);
    return picture;
}

void Vignette::keep(Painter& painter, Image picture, Look look, int corner_radius) {
    const Rect whole = Rect::at({}, picture.size);
    if (corner_radius > 0) {
        const double radius = corner_radius * painter.viewport().scale();
        // Plain hedges are the colour of the paper, so the picture needs an edge.
        if (look.palette->plain_ground) {
            Shapes(picture.view()).outline(whole, radius, 2, look.palette->line);
        }
        Image mask(picture.size);
        Shapes(mask.view()).rounded(whole, radius, rgb(0));
        for (std::size_t i = 0; i < mask.pixels.size(); ++i) {
            const Pixel alpha = mask.pixels[i] >> 24;
            if (alpha < 0xFF) picture.pixels[i] = weighted(picture.pixels[i], alpha);
        }
    }
    kept_ = painter.canvas().make_bitmap(picture.size);
    copy_image(kept_->pixels(), {}, picture, whole);
    kept_look_ = look;
}

void Vignette::draw_snake(Painter& painter, const Camera& camera, std::size_t seat) {
    const std::vector<Point>& body = scene_.snakes[seat];
    if (body.size() < 2) return;
    std::optional<Ribbon>& ribbon = ribbons_[seat];
    if (!ribbon || ribbon->side() != camera.tile()) {
        ribbon.emplace(painter.sprites(), snake_skins[seat], camera.tile());
    }
    const auto way_into = [&](std::size_t index) {
        index = std::clamp<std::size_t>(index, 1, body.size() - 1);
        return direction_between(body[index - 1], body[index]);
    };
    for (std::size_t i = 0; i < body.size(); ++i) {
        ribbon->draw(painter.canvas(),
                     {camera.area_of(body[i]).corner(), way_into(i), way_into(i + 1),
                      static_cast<double>(body.size() - i), static_cast<double>(body.size())});
    }
}

}  // namespace warren
