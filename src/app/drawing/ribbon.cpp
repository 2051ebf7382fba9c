#include "drawing/ribbon.hpp"

#include <numbers>

#include "drawing/sprites.hpp"

namespace warren {
namespace {

/// The textures are finer than the screen, so that the nearest texel is near enough.
constexpr int texels_per_pixel = 3;

double dot(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y;
}

/// For a point measured in tiles from a tile's middle: x is how far it lies to the snake's right,
/// and y how far through the tile.
Spot ribbon_position(Spot p, Direction entered, Direction leaves) {
    const Spot forward = unit_step(entered);
    const Spot right{-forward.y, forward.x};
    const double turn = dot(unit_step(leaves), right);
    if (turn == 0) return {dot(p, right), dot(p, forward) + 0.5};
    const Spot from_pivot{0.5 - turn * dot(p, right), dot(p, forward) + 0.5};
    return {turn * (0.5 - from_pivot.length()),
            std::atan2(from_pivot.y, from_pivot.x) * 2 / std::numbers::pi};
}

}  // namespace

Ribbon::Ribbon(Sprites& sprites, Skin skin, int side)
    : side_(side), texture_side_(side * texels_per_pixel) {
    const auto texture = [&](Art art) {
        return scaled(sprites.image({art}, side), {texture_side_, texture_side_});
    };
    head_ = texture(skin.head);
    body_ = texture(skin.body);
    tail_ = texture(skin.tail);
}

const std::vector<Ribbon::Texel>& Ribbon::texels(Direction entered, Direction leaves) {
    std::vector<Texel>& made = texels_[static_cast<int>(entered) * 4 + static_cast<int>(leaves)];
    if (!made.empty()) return made;
    const auto narrow = [](double value) { return static_cast<std::int16_t>(value); };
    for (int y = 0; y < side_; ++y) {
        for (int x = 0; x < side_; ++x) {
            const Spot p{(x + 0.5) / side_ - 0.5, (y + 0.5) / side_ - 0.5};
            const Spot on_ribbon = ribbon_position(p, entered, leaves);
            if (std::abs(on_ribbon.x) >= 0.5) continue;
            made.push_back({narrow(x), narrow(y), narrow((on_ribbon.x + 0.5) * texture_side_),
                            narrow(on_ribbon.y * texture_side_)});
        }
    }
    return made;
}

void Ribbon::draw(Canvas& canvas, const Piece& piece) {
    const PixelView target = canvas.pixels_for(Rect::at(piece.corner, {side_, side_}));
    const Rect shown =
        Rect::at(piece.corner, {side_, side_}).overlap(canvas.clip()).overlap(target.bounds());
    if (shown.empty()) return;
    const auto in_texels = [&](double tiles) { return static_cast<int>(tiles * texture_side_); };
    const int entering_row = in_texels(piece.behind_nose) - 1;
    const int length = in_texels(piece.snake_length);
    const int tail_start = length - texture_side_;
    const int first = std::max(in_texels(piece.from), entering_row - length + 1);
    const int last = std::min(in_texels(piece.to) - 1, entering_row);
    for (const Texel texel : texels(piece.entered, piece.leaves)) {
        const Point pixel = piece.corner + Point{texel.x, texel.y};
        if (texel.along < first || texel.along > last || !shown.contains(pixel)) continue;
        const int row = entering_row - texel.along;
        const Pixel colour = row < texture_side_ ? head_.at(texel.across, row)
                             : row >= tail_start ? tail_.at(texel.across, row - tail_start)
                                                 : body_.at(texel.across, row % texture_side_);
        Pixel& under = target.row(pixel.y)[pixel.x];
        under = over(colour, under);
    }
}

}  // namespace warren
