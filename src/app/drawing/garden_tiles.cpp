#include "drawing/garden_tiles.hpp"

#include <bit>
#include <cmath>

#include "drawing/hedge_shading.hpp"
#include "drawing/shapes.hpp"
#include "drawing/sprites.hpp"

namespace warren {
namespace {

/// Distance from one of the four tiles round a corner (bit 0 top left, in reading order), with its
/// tip rounded. In tiles, from the corner; negative inside.
double distance_from_quarter(int quarter, Spot p, double radius) {
    const double x = (quarter & 1 ? -p.x : p.x) + radius;
    const double y = (quarter & 2 ? -p.y : p.y) + radius;
    return (x > 0 && y > 0 ? Spot{x, y}.length() : std::max(x, y)) - radius;
}

double distance_from_tiles(unsigned tiles, Spot p, double inner_radius = 0.2) {
    constexpr double outer_radius = 0.33;
    switch (tiles) {
        case 0b0000: return 1;
        case 0b1111: return -1;
        case 0b0011: return p.y;
        case 0b1100: return -p.y;
        case 0b0101: return p.x;
        case 0b1010: return -p.x;
        default: break;
    }
    if (std::popcount(tiles) == 3) {
        return -distance_from_quarter(std::countr_one(tiles), p, inner_radius);
    }
    const int first = std::countr_zero(tiles);
    const int last = static_cast<int>(std::bit_width(tiles)) - 1;
    return std::min(distance_from_quarter(first, p, outer_radius),
                    distance_from_quarter(last, p, outer_radius));
}

/// The tight inner corners keep a sheet within its own tiles.
double from_sheet(unsigned tiles, Spot p) {
    return distance_from_tiles(tiles, p, 0.12) + 0.05;
}

/// The 2×2 of a 3×3 set of bits whose top left is at (x, y).
unsigned corner_bits(unsigned nine, int x, int y) {
    const unsigned shifted = nine >> (3 * y + x);
    return (shifted & 0b11) | (shifted >> 1 & 0b1100);
}

}  // namespace

Image recoloured(Image image, Pixel from, Pixel to) {
    for (Pixel& pixel : image.pixels) {
        Pixel moved = rgb(0);
        for (const int shift : {0, 8, 16}) {
            const auto level = [&](Pixel of) { return static_cast<int>(of >> shift & 0xFF); };
            moved |= std::clamp(level(pixel) + level(to) - level(from), 0, 255) << shift;
        }
        pixel = moved;
    }
    return image;
}

TileLook TileLook::of(const Grid& grid, Point tile, Mark mark) {
    TileLook look{.phase = static_cast<std::uint8_t>((tile.x & 1) | (tile.y & 1) << 1),
                  .mark = mark};
    for (int bit = 0; bit < 9; ++bit) {
        const Point p{tile.x + bit % 3 - 1, tile.y + bit / 3 - 1};
        if (!grid.contains(p)) continue;
        look.inside |= 1 << bit;
        if (grid.is_wall(p)) look.hedges |= 1 << bit;
    }
    const bool sandy = grid.is_floor(tile) || (!grid.contains(tile) && look.inside != 0);
    look.flower = !sandy && scatter_at(tile) < (look.inside != 0 ? 26U : 9U);
    return look;
}

Image ornament(Sprites& sprites, const Palette& palette, const Scenery& scenery, int side) {
    if (palette.ground_light == rgb(0xFFFFFF)) return sprites.image({scenery.flower}, side);
    Image firefly({side, side});
    const double radius = side / 2.0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double out = Spot{x + 0.5 - radius, y + 0.5 - radius}.length() / radius;
            const double halo = std::max(1 - out, 0.0);
            firefly.at(x, y) = over(faded(rgb(0xFFFBD0), insideness(out - 0.16, 0.16)),
                                    faded(rgb(0xE4F060), 0.9 * halo * halo));
        }
    }
    return firefly;
}

GardenTiles::GardenTiles(Sprites& sprites, const Palette& palette, const Scenery& scenery, int side)
    : palette_(&palette), scenery_(&scenery), side_(side) {
    const auto texture = [&](Art art) {
        return scaled(sprites.original(art), {2 * side, 2 * side});
    };
    hedge_ = texture(scenery.hedge);
    sand_ = recoloured(texture(Art::sand), maze_scenery.path, scenery.path);
    lawn_ = recoloured(texture(Art::lawn), maze_scenery.lawn, scenery.lawn);
    ice_ = sprites.image({Art::ice}, side);
    water_ = sprites.image({Art::water}, side);
    flower_ = ornament(sprites, palette, scenery, side / 2);
    for (const Direction direction : all_directions) {
        paws_[static_cast<std::size_t>(direction)] =
            sprites.image({Art::paws, direction, false, palette.paws}, side * 3 / 5);
    }
}

Pixel GardenTiles::with_sheet(Pixel ground, Corner corner, Spot p, Point in_corner) const {
    if (corner.sheet == 0) return ground;
    const double pixel = 1.0 / side_;
    const double from_edge = from_sheet(corner.sheet, p);
    Pixel sheet = (corner.water ? water_ : ice_)
                      .at((in_corner.x + side_ / 2) % side_, (in_corner.y + side_ / 2) % side_);
    sheet = mixed(sheet, rgb(0xFFFFFF), 0.6 * (1 - insideness(from_edge + 0.08, 0.05)));
    const Pixel rim = corner.water ? rgb(0x1F4C78) : rgb(0x4C8CB8);
    sheet = mixed(rim, sheet, insideness(from_edge + 0.035, pixel));
    return mixed(ground, sheet, insideness(from_edge, pixel));
}

Pixel GardenTiles::garden_pixel(Corner corner, Point in_corner, Point in_texture) const {
    const unsigned hedges = corner.hedges;
    const Spot p = (Spot::of(in_corner) + Spot{0.5, 0.5}) * (1.0 / side_) - Spot{0.5, 0.5};
    const double pixel = 1.0 / side_;
    const double from_grid = distance_from_tiles(corner.inside, p);
    if (palette_->plain_ground || side_ < smallest_textured_side) {
        const Pixel beyond =
            palette_->plain_ground ? plain_lawn : lit_by(lawn_.at(0, 0), palette_->ground_light);
        const Pixel floor = mixed(beyond, palette_->map_floor, insideness(from_grid - 0.2, pixel));
        return mixed(with_sheet(floor, corner, p, in_corner), palette_->map_wall,
                     insideness(distance_from_tiles(hedges, p), pixel));
    }

    const Pixel leaves = hedge_.at(in_texture.x, in_texture.y);
    const double ragged = raggedness(p, leaves);
    Pixel ground = mixed(lawn_.at(in_texture.x, in_texture.y), sand_.at(in_texture.x, in_texture.y),
                         insideness(from_grid - 0.26 + ragged, 0.05));
    ground = with_sheet(ground, corner, p, in_corner);
    const auto from_hedges = [&](Spot shift) { return distance_from_tiles(hedges, p - shift); };
    // Ice shines in the moonlight, which would otherwise make a snowy path as blue as it.
    const double shine = corner.water ? 0 : 0.7 * insideness(from_sheet(corner.sheet, p), pixel);
    return lit_by(with_hedge(ground, leaves, ragged, pixel, *scenery_, from_hedges),
                  mixed(palette_->ground_light, rgb(0xFFFFFF), shine));
}

const Image& GardenTiles::corner_picture(Corner corner) {
    Image& picture = corners_[corner];
    if (!picture.pixels.empty()) return picture;
    picture = Image({side_, side_});
    const Point offset{corner.phase & 1 ? side_ : 0, corner.phase & 2 ? side_ : 0};
    for (int y = 0; y < side_; ++y) {
        for (int x = 0; x < side_; ++x) {
            picture.at(x, y) = garden_pixel(corner, {x, y}, offset + Point{x, y});
        }
    }
    return picture;
}

void GardenTiles::paint(PixelView target, Point corner, TileLook look) {
    const int half = side_ / 2;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int x = quarter & 1;
        const int y = quarter >> 1;
        const Image& picture =
            corner_picture({corner_bits(look.hedges, x, y), corner_bits(look.inside, x, y),
                            corner_bits(look.sheet, x, y),
                            static_cast<unsigned>(look.phase ^ quarter), look.mark == Mark::water});
        copy_image(target, corner + Point{x * half, y * half}, picture,
                   {(1 - x) * half, (1 - y) * half, half, half});
    }
    if (look.flower && !palette_->plain_ground && side_ >= 2 * smallest_textured_side) {
        const Point place{side_ * (3 + 3 * (look.phase & 1)) / 18, side_ / 7};
        blend_image(target, corner + place, flower_);
    }
    paint_mark(target, corner, look.mark);
}

void GardenTiles::paint_mark(PixelView target, Point corner, Mark mark) const {
    if (mark == Mark::none || mark == Mark::ice || mark == Mark::water) return;
    const Shapes shapes(target);
    const Rect tile = Rect::at(corner, {side_, side_});
    const Spot centre = Spot::of(tile.centre());
    const double arm = side_ * 0.14;
    switch (mark) {
        case Mark::route:
            shapes.disc(centre, std::max(side_ * 0.24, 2.0), palette_->path_red);
            break;
        case Mark::chequer:
            shapes.rounded(tile.inset(side_ / 16), side_ * 0.18, faded(palette_->paws, 0.22));
            break;
        case Mark::cut_off:
            for (const Spot stroke : {Spot{arm, arm}, Spot{arm, -arm}}) {
                shapes.line(centre - stroke, centre + stroke, 1 + arm / 3, palette_->path_red);
            }
            break;
        default: {
            const Image& paws = paws_[static_cast<int>(mark) - static_cast<int>(Mark::paws_up)];
            shapes.image(paws, Rect::around(tile.centre(), paws.size).corner());
        }
    }
}

}  // namespace warren
