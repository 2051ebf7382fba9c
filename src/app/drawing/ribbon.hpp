#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "drawing/sprites.hpp"

namespace warren {

/// A snake's head, body and tail bitmaps, scaled once and then laid along tiles like a ribbon.
/// Each pixel of a straight or curved tile knows where on the ribbon it lies, so the snake can
/// slide by any fraction of a tile and bend round corners for the price of a look-up.
class Ribbon {
public:
    struct Skin {
        Art head;
        Art body;
        Art tail;
    };

    /// One tile of a snake. Lengths are in tiles.
    struct Piece {
        Point corner;  ///< In pixels.
        Direction entered{};
        Direction leaves{};
        double behind_nose = 0;  ///< How far behind the nose the tile's entering edge lies.
        double snake_length = 0;
        double from = 0;  ///< The part of the way through the tile that is drawn.
        double to = 1;
    };

    Ribbon(Sprites& sprites, Skin skin, int side);

    int side() const { return side_; }
    void draw(Canvas& canvas, const Piece& piece);

private:
    struct Texel {
        std::int16_t x, y;
        std::int16_t across, along;
    };

    const std::vector<Texel>& texels(Direction entered, Direction leaves);

    int side_;
    int texture_side_;
    Image head_;
    Image body_;
    Image tail_;
    std::array<std::vector<Texel>, 16> texels_;
};

inline constexpr std::array<Ribbon::Skin, 2> snake_skins{
    {{Art::green_head, Art::green_body, Art::green_tail},
     {Art::plum_head, Art::plum_body, Art::plum_tail}}};

}  // namespace warren
