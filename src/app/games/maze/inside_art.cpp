#include "games/maze/inside_art.hpp"

#include <bit>

#include "drawing/hedge_shading.hpp"
#include "drawing/shapes.hpp"
#include "warren/maze/random.hpp"

namespace warren {
namespace {

/// In a full-HD window, about a pixel and a half to each of a hedge that the rabbit faces.
constexpr int hedge_texels = 512;
constexpr int path_texels = 256;
constexpr int leaf_texels = 56;

/// One leaf over its own shadow, pointing that many radians from the right.
Image leaf_picture(Pixel colour, double angle) {
    const Spot along{std::cos(angle), std::sin(angle)};
    const auto leaf_space = [&](Spot p) {
        return Spot{p.x * along.x + p.y * along.y, p.y * along.x - p.x * along.y};
    };
    const auto from_edge = [](Spot p) { return std::abs(p.y) - 0.42 * (1 - p.x * p.x / 0.6); };
    Image leaf({leaf_texels, leaf_texels});
    for (int y = 0; y < leaf_texels; ++y) {
        for (int x = 0; x < leaf_texels; ++x) {
            const Spot place = Spot::of({x, y}) * (2.0 / leaf_texels) - Spot{1, 1};
            const Spot p = leaf_space(place);
            Pixel face = mixed(colour, maze_scenery.sun, 0.12 * (p.x + 0.8) + (p.y < 0 ? 0.08 : 0));
            face = mixed(face, maze_scenery.shade, 0.3 * insideness(std::abs(p.y) - 0.02, 0.06));
            face = mixed(face, maze_scenery.shade, 0.35 * insideness(-from_edge(p) - 0.04, 0.1));
            const double shadow = insideness(from_edge(leaf_space(place - Spot{0.04, 0.12})), 0.25);
            leaf.at(x, y) = over(faded(face, insideness(from_edge(p), 0.07)),
                                 faded(maze_scenery.shade, 0.5 * shadow));
        }
    }
    return leaf;
}

/// Leaves in layers, each lighter and sparser than the one behind. It joins itself at the sides.
Image leafy_face() {
    constexpr std::array layers{std::pair{rgb(0x246428), 420}, std::pair{rgb(0x348434), 420},
                                std::pair{rgb(0x48A03E), 260}, std::pair{rgb(0x66B84A), 90}};
    constexpr int turns = 10;
    Image face({hedge_texels, hedge_texels});
    const int solid = static_cast<int>(hedge_texels * hedge_fringe * 0.75);
    std::fill(face.pixels.begin() + solid * hedge_texels, face.pixels.end(), rgb(0x16441C));
    Random random(3);
    for (const auto& [colour, count] : layers) {
        std::array<Image, turns> leaves;
        for (int turn = 0; turn < turns; ++turn) {
            leaves[turn] = leaf_picture(colour, 0.3 + turn * 2 * std::numbers::pi / turns);
        }
        for (int i = 0; i < count; ++i) {
            // Every tenth has its place along the top, which must have no gaps.
            const bool tops = i % 10 == 0;
            const int x =
                tops ? i * hedge_texels / count : static_cast<int>(random.below(hedge_texels));
            const int y = static_cast<int>(random.below(tops ? 24 : hedge_texels - 16));
            for (const int left : {x, x - hedge_texels}) {
                blend_image(face.view(), {left, y - 4}, leaves[i / 3 % turns]);
            }
        }
    }
    return face;
}

Image plain_face(const Palette& palette) {
    Image face({hedge_texels, hedge_texels});
    const Shapes shapes(face.view());
    shapes.box(Rect::at({}, face.size), palette.map_floor);
    shapes.box(Rect::at({}, face.size).inset(hedge_texels / 64), palette.map_wall);
    return face;
}

/// Sunny at the top and dark at the foot.
void light_face(Image& face, Pixel light) {
    for (int y = 0; y < hedge_texels; ++y) {
        const double down = static_cast<double>(y) / hedge_texels;
        const Pixel veil = down < 0.3 ? faded(maze_scenery.sun, 0.3 - down)
                                      : faded(maze_scenery.shade, 0.65 * std::pow(down, 5));
        for (Pixel& pixel : std::span(&face.at(0, y), hedge_texels)) {
            const Pixel alpha = pixel >> 24;
            const Pixel veiled = over(weighted(veil, alpha + (alpha >> 7)), pixel);
            pixel = (lit_by(veiled, light) & 0xFFFFFF) | alpha << 24;
        }
    }
}

/// How far each texel of a row of a tile is from the hedges round it, were it moved by `shift`.
class HedgeDistances {
public:
    HedgeDistances(unsigned hedges, int row, Spot shift) : shift_(shift.x) {
        for (int bit = 0; bit < 9; ++bit) {
            if ((hedges >> bit & 1) == 0) continue;
            down_[bit % 3] = std::min(down_[bit % 3], squared_gap(row, shift.y, bit / 3));
        }
    }

    double at(int column) const {
        return std::sqrt(std::min({down_[0] + squared_gap(column, shift_, 0),
                                   down_[1] + squared_gap(column, shift_, 1),
                                   down_[2] + squared_gap(column, shift_, 2)}));
    }

private:
    static double squared_gap(int texel, double shift, int third) {
        const double gap = std::abs((texel + 0.5) / path_texels + shift + 0.5 - third) - 0.5;
        return gap > 0 ? gap * gap : 0;
    }

    double shift_;
    std::array<double, 3> down_{1, 1, 1};
};

}  // namespace

Texture::Texture(Image picture)
    : power_(std::countr_zero(static_cast<unsigned>(picture.size.width))),
      texels_(offset_of(power_ + 1)) {
    std::ranges::copy(picture.pixels, &texels_[offset_of(power_)]);
    for (int power = power_; power-- > 0;) {
        const std::size_t side = std::size_t{1} << power;
        for (std::size_t i = 0; i < side * side; ++i) {
            const Pixel* const four = &texels_[offset_of(power + 1) + 2 * (i + (i & -side))];
            texels_[offset_of(power) + i] =
                mean_of(mean_of(four[0], four[1]), mean_of(four[2 * side], four[2 * side + 1]));
        }
    }
}

int Texture::power_for(double pixels) const {
    const auto wanted = static_cast<unsigned>(std::clamp(pixels * 1.25, 1.0, 1.0 * (1 << power_)));
    return static_cast<int>(std::bit_width(wanted)) - 1;
}

void InsideArt::prepare(const Palette& palette) {
    // A third of a megabyte each, and more than any one view of a maze needs.
    constexpr std::size_t most_paths = 128;
    if (paths_.size() > most_paths) paths_.clear();
    if (std::exchange(palette_, &palette) == &palette) return;
    leaves_ = palette.plain_ground ? plain_face(palette) : leafy_face();
    sand_ = scaled(sprites_.original(Art::sand), {path_texels, path_texels});
    sky_ = {};
    hedges_.clear();
    paths_.clear();
    figures_.clear();
}

Image& InsideArt::frame(Size size) {
    if (frame_.size != size) frame_ = Image(size);
    return frame_;
}

const Texture& InsideArt::hedge(std::optional<Art> flowers) {
    if (const auto made = hedges_.find(flowers); made != hedges_.end()) return made->second;
    Image face = leaves_;
    if (flowers) {
        constexpr std::array<Point, 7> places{
            {{40, 80}, {215, 62}, {385, 110}, {130, 205}, {300, 235}, {35, 330}, {395, 345}}};
        const Image bloom = sprites_.image({*flowers}, hedge_texels / 6);
        const Image other = mirrored(bloom);
        for (const Point place : places)
            blend_image(face.view(), place, place.x % 2 ? bloom : other);
    }
    if (!palette_->plain_ground) light_face(face, palette_->ground_light);
    return hedges_.emplace(flowers, turned(face, Direction::left)).first->second;
}

// Sand, a verge of grass along each hedge, and the shadow that the sun in the east throws.
Image InsideArt::bare_path(unsigned hedges) {
    Image tile = sand_;
    if (palette_->plain_ground) {
        std::ranges::fill(tile.pixels, palette_->map_floor);
        Shapes(tile.view()).outline(Rect::at({}, tile.size), 0, 2, palette_->map_trail);
        return tile;
    }
    for (int y = 0; y < path_texels; ++y) {
        const HedgeDistances near(hedges, y, {});
        const HedgeDistances sunward(hedges, y, {0.24, 0.06});
        for (int x = 0; x < path_texels; ++x) {
            // The leaves lend the grass its grain, and the verge its ragged edge.
            const double grain = (leaves_.at(2 * x, 128 + y) >> 8 & 0xFF) / 255.0;
            const double away = near.at(x);
            const double verge = insideness(away - 0.07 - 0.1 * grain, 0.035);
            const double dark =
                0.22 * insideness(sunward.at(x) - 0.06, 0.12) + 0.8 * insideness(away, 0.34);
            Pixel& pixel = tile.at(x, y);
            if (verge > 0) pixel = mixed(pixel, mixed(rgb(0x5C9C3C), rgb(0xC4E488), grain), verge);
            pixel = lit_by(mixed(pixel, rgb(0x2C3828), dark), palette_->ground_light);
        }
    }
    return tile;
}

const Texture& InsideArt::path(PathLook look) {
    if (const auto made = paths_.find(look); made != paths_.end()) return made->second;
    Image tile = bare_path(look.hedges);
    const auto stamp = [&](Sprite sprite, int percent) {
        Image& decal = decals_[sprite];
        if (decal.pixels.empty()) decal = sprites_.image(sprite, path_texels * percent / 100);
        const Point middle{path_texels / 2, path_texels / 2};
        blend_image(tile.view(), Rect::around(middle, decal.size).corner(), decal);
    };
    if (look.burrow) stamp({Art::burrow}, 70);
    for (const Direction way : all_directions) {
        if (look.mark != paws_toward(way) || look.burrow) continue;
        stamp({Art::paws, way, false, over(palette_->paws, palette_->paws)}, 50);
    }
    if (look.hint) stamp({Art::hint, *look.hint}, 55);
    return paths_.emplace(look, std::move(tile)).first->second;
}

const Texture& InsideArt::figure(Sprite sprite) {
    if (const auto made = figures_.find(sprite); made != figures_.end()) return made->second;
    Image picture = sprites_.image(sprite, hedge_texels);
    // The carrot shines at night too.
    const Pixel light = sprite.art == Art::carrot ? rgb(0xFFFFFF) : palette_->ground_light;
    for (Pixel& pixel : picture.pixels) pixel = lit_by(pixel, light) & (pixel | 0xFFFFFF);
    return figures_.emplace(sprite, std::move(picture)).first->second;
}

}  // namespace warren
