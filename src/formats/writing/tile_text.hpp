#pragma once

#include <cstddef>
#include <string>

#include "warren/formats/maze_files.hpp"

namespace warren {

struct TileStyle {
    char wall = '#';
    char floor = '.';
    char route = '*';
    char start = 'S';
    char goal = 'G';
    char separator = '\0';  ///< Between the tiles of a row, if any.
};

/// For the formats that are a bare grid.
constexpr TileStyle style_of(MazeFormat format) {
    if (format == MazeFormat::txt) return {};
    return {'1', '0', '4', '2', '3', format == MazeFormat::csv ? ',' : '\0'};
}

/// The format that has a line just like each of these for the grid, if there is one.
std::optional<MazeFormat> grid_format_of(std::string_view text, const Grid& grid);

/// A grid as text, a line a row and a character a tile, on which things can be drawn.
class TileText {
public:
    TileText(const Grid& grid, const Trail& solution, TileStyle style, Progress& progress);

    char& operator[](Point tile) { return text_[tile.y * row_length_ + tile.x * tile_length_]; }
    std::string take() { return std::move(text_); }

private:
    std::size_t tile_length_;
    std::size_t row_length_;
    std::string text_;
};

}  // namespace warren
