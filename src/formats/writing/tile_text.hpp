#pragma once

#include <cstddef>
#include <string>

#include "warren/base/progress.hpp"
#include "warren/maze/search.hpp"

namespace warren {

struct TileStyle {
    char wall = '#';
    char floor = '.';
    char route = '*';
    char start = 'S';
    char goal = 'G';
    char separator = '\0';  ///< Between the tiles of a row, if any.
};

/// A grid as text, a line a row and a character a tile, on which things can be drawn.
class TileText {
public:
    TileText(const Grid& grid, TileStyle style, Progress& progress);

    char& operator[](Point tile) { return text_[tile.y * row_length_ + tile.x * tile_length_]; }
    void draw_route(Point start, const Route& route);
    std::string take() { return std::move(text_); }

private:
    char route_symbol_;
    std::size_t tile_length_;
    std::size_t row_length_;
    std::string text_;
};

}  // namespace warren
