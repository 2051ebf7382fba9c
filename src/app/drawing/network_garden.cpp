#include "drawing/network_garden.hpp"

#include "drawing/backdrop_sampling.hpp"
#include "drawing/garden_tiles.hpp"
#include "drawing/hedge_shading.hpp"
#include "drawing/shapes.hpp"
#include "drawing/sprites.hpp"
#include "warren/maze/network_geometry.hpp"

namespace warren {
namespace {

/// In cells, in the order of CellShape. A hexagon's sides are short, so its gaps need thin hedges.
constexpr std::array<double, shape_names.size()> hedge_widths{0.36, 0.23, 0.40, 0.32, 0.35};

/// In tiles: how far the sand runs outside the maze, and past which a hedge changes nothing.
constexpr double sandy_margin = 0.2;
constexpr double hedge_influence = 0.34;

}  // namespace

NetworkGarden::NetworkGarden(Sprites& sprites, const Palette& palette, const Scenery& scenery,
                             double cell_pixels, Style style)
    : palette_(&palette),
      scenery_(&scenery),
      cell_pixels_(cell_pixels),
      tile_(cell_pixels / tiles_a_cell),
      textured_(style == Style::garden && !palette.plain_ground &&
                tile_ >= smallest_textured_side - 0.5) {
    bridges_[0] = draw_bridge();
    bridges_[1] = turned(bridges_[0], Direction::right);
    if (!textured_) return;
    const int side = 2 * static_cast<int>(std::lround(tile_));
    hedge_ = scaled(sprites.original(scenery.hedge), {side, side});
    sand_ = recoloured(scaled(sprites.original(Art::sand), {side, side}), maze_scenery.path,
                       scenery.path);
    lawn_ = recoloured(scaled(sprites.original(Art::lawn), {side, side}), maze_scenery.lawn,
                       scenery.lawn);
    if (tile_ >= 2 * smallest_textured_side)
        flower_ = ornament(sprites, palette, scenery, side / 5);
    ragged_.resize(hedge_.pixels.size());
    for (int i = 0; i < side * side; ++i) {
        ragged_[i] = raggedness(Spot::of({i % side, i / side}) * (2.0 / side), hedge_.pixels[i]);
    }
}

Point NetworkGarden::pixel_of(Place place) const {
    return (Spot{place.x, place.y} * cell_pixels_).rounded();
}

void NetworkGarden::paint(PixelView target, Point corner, const Network& network) const {
    for (int y = 0; y < target.size.height; y += block_side) {
        for (int x = 0; x < target.size.width; x += block_side) {
            const Rect block = Rect{x, y, block_side, block_side}.overlap(target.bounds());
            paint_block(target.part(block), block.moved(corner), network);
        }
    }
}

void NetworkGarden::paint_block(PixelView target, Rect area, const Network& network) const {
    if (network.backdrop()) return paint_backdrop(target, area, *network.backdrop());
    const double width = hedge_widths[static_cast<std::size_t>(network.shape())];
    const double half_hedge = std::max(width * cell_pixels_ / 2, 0.5);
    // A shadow falls from a hedge that may lie just outside the area.
    const int margin = textured_ ? 1 + static_cast<int>(0.15 * tile_) : 0;
    const HedgeField field(network, area.inset(-margin), cell_pixels_,
                           half_hedge + hedge_influence * tile_ + 1);
    if (textured_) {
        paint_textured(target, area, field, half_hedge);
    } else {
        paint_flat(target, area, field, half_hedge);
    }
    if (!flower_.pixels.empty()) plant_flowers(target, area, network, field);
    for (const CellId cell : field.cells()) {
        if (!network.is_bridge(cell)) continue;
        const Image& bridge = bridge_of(network, cell);
        const Point centre = pixel_of(network.centre(cell)) - area.corner();
        blend_image(target, Rect::around(centre, bridge.size).corner(), bridge);
    }
}

// The picture lies on the lawn, and casts a shadow there.
void NetworkGarden::paint_backdrop(PixelView target, Rect area, const Backdrop& backdrop) const {
    constexpr double shadow_pixels = 10;
    const double zoom = cell_pixels_ / backdrop.cell_pixels();
    const Size sheet{static_cast<int>(backdrop.size.width * zoom),
                     static_cast<int>(backdrop.size.height * zoom)};
    const Pixel flat_lawn = palette_->plain_ground ? plain_lawn : scenery_->lawn;
    const int period = lawn_.size.width;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            Pixel colour = 0;
            if (sheet.contains({x, y})) {
                // It keeps its own light at night, or pale lines would be lost.
                colour = colour_seen(backdrop, {x, y}, zoom);
            } else {
                const Point beyond{x - std::clamp(x, 3, sheet.width + 3),
                                   y - std::clamp(y, 5, sheet.height + 5)};
                const double shade = std::max(1 - Spot::of(beyond).length() / shadow_pixels, 0.0);
                colour = textured_ ? lawn_.at(wrapped(x, period), wrapped(y, period)) : flat_lawn;
                colour = mixed(colour, scenery_->shade, 0.35 * shade * shade);
                colour = lit_by(colour, palette_->ground_light);
            }
            target.row(y - area.y)[x - area.x] = colour;
        }
    }
}

void NetworkGarden::paint_flat(PixelView target, Rect area, const HedgeField& field,
                               double half_hedge) const {
    const Pixel beyond =
        palette_->plain_ground ? plain_lawn : lit_by(scenery_->lawn, palette_->ground_light);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Point pixel = area.corner() + Point{x, y};
            const double distance = field.from_wall(pixel) - half_hedge;
            const double floor =
                field.is_inside(pixel) ? 1 : insideness(distance - sandy_margin * tile_, 1);
            target.row(y)[x] = mixed(mixed(beyond, palette_->map_floor, floor), palette_->map_wall,
                                     std::clamp(0.5 - distance, 0.0, 1.0));
        }
    }
}

void NetworkGarden::paint_textured(PixelView target, Rect area, const HedgeField& field,
                                   double half_hedge) const {
    const int period = hedge_.size.width;
    const double pixel_width = 1 / tile_;
    for (int y = area.y; y < area.bottom(); ++y) {
        Pixel* const row = target.row(y - area.y);
        const int texture_row = wrapped(y, period) * period;
        for (int x = area.x, column = wrapped(x, period); x < area.right(); ++x) {
            const int texel = texture_row + column;
            column = column + 1 == period ? 0 : column + 1;
            const auto from_hedges = [&](Spot shift) {
                const Point step{static_cast<int>(shift.x * tile_ + 0.3),
                                 static_cast<int>(shift.y * tile_ + 0.3)};
                return (field.from_wall({x - step.x, y - step.y}) - half_hedge) * pixel_width;
            };
            const bool is_inside = field.is_inside({x, y});
            Pixel colour = (is_inside ? sand_ : lawn_).pixels[texel];
            if (const double distance = from_hedges({}); distance < hedge_influence) {
                const double ragged = ragged_[texel];
                if (!is_inside) {
                    colour = mixed(colour, sand_.pixels[texel],
                                   insideness(distance - sandy_margin + ragged, 0.05));
                }
                colour = with_hedge(colour, hedge_.pixels[texel], ragged, pixel_width, *scenery_,
                                    from_hedges);
            }
            row[x - area.x] = lit_by(colour, palette_->ground_light);
        }
    }
}

void NetworkGarden::plant_flowers(PixelView target, Rect area, const Network& network,
                                  const HedgeField& field) const {
    const auto plant = [&](Place place) {
        const Point corner = Rect::around(pixel_of(place) - area.corner(), flower_.size).corner();
        blend_image(target, corner, flower_);
    };
    for (const CellId cell : field.cells()) {
        const unsigned scatter = scatter_at(network.site(cell));
        const int side = static_cast<int>(scatter) % network.tiling().sides();
        if (scatter >= 70 || network.is_open(cell, side) || network.is_bridge(cell)) continue;
        const Curve edge = network.tiling().edge(network.site(cell), side);
        if (edge.from != edge.to) plant(edge.at(0.4) - Place{0, 0.03});
    }
    const Bounds near = bounds_in_cells(area, cell_pixels_).grown(0.2);
    for (auto y = static_cast<int>(std::ceil(near.low.y)); y <= near.high.y; ++y) {
        for (auto x = static_cast<int>(std::ceil(near.low.x)); x <= near.high.x; ++x) {
            const Place place{1.0 * x, 1.0 * y};
            if (scatter_at({x, y}) >= 28) continue;
            if (cells_near(network, Bounds{place, place}.grown(0.6)).empty()) plant(place);
        }
    }
}

const Image& NetworkGarden::bridge_of(const Network& network, CellId cell) const {
    // A square's first side is its top.
    return bridges_[network.is_open(cell, 0) ? 1 : 0];
}

Image NetworkGarden::draw_bridge() const {
    const int side = 2 * static_cast<int>(0.7 * cell_pixels_) + 2;
    Image image({side, side});
    const Shapes shapes(image.view());
    const auto at = [&](double x, double y) {
        return Spot{side / 2.0, side / 2.0} + Spot{x, y} * cell_pixels_;
    };
    const auto box = [&](double length, double width) {
        const auto even = [&](double cells) {
            return 2 * static_cast<int>(std::lround(cells * cell_pixels_ / 2));
        };
        return Rect::around({side / 2, side / 2}, {even(length), even(width)});
    };
    // It is of wood in every style, so that it is never taken for two hedges.
    const auto lit = [&](Pixel wood) { return lit_by(wood, palette_->ground_light); };
    const bool has_planks = cell_pixels_ >= 20;
    const Pixel dark = lit(rgb(0x5E3A1C));
    shapes.rounded(box(0.74, 1.02), 0.1 * cell_pixels_, faded(rgb(0x241A08), 0.5),
                   std::max(0.24 * cell_pixels_, 1.0));
    shapes.rounded(box(1.08, 0.62), 0.04 * cell_pixels_,
                   lit(rgb(has_planks ? 0x7A5230 : 0xD8A566)));
    for (int plank = -3; plank <= 3 && has_planks; ++plank) {
        const Rect board =
            box(0.125, 0.62).moved((Spot{0.152 * plank, 0} * cell_pixels_).rounded());
        // The middle of the arch catches the light.
        shapes.rounded(board, 0.02 * cell_pixels_,
                       lit(mixed(rgb(0xEAC48A), rgb(0xC8975C), std::abs(plank) / 3.0)));
    }
    for (const double y : {-0.32, 0.32}) {
        const double rail = std::max(0.12 * cell_pixels_, 1.0);
        shapes.line(at(-0.5, y), at(0.5, y), rail, dark);
        if (!has_planks) continue;
        shapes.line(at(-0.5, y), at(0.5, y), rail / 2, lit(rgb(0xA9713C)));
        for (const double x : {-0.5, 0.0, 0.5}) {
            shapes.disc(at(x, y), 0.75 * rail, dark);
            shapes.disc(at(x, y), 0.5 * rail, lit(rgb(0xC98F50)));
        }
    }
    return image;
}

}  // namespace warren
