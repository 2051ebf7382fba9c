#include "writing/tile_text.hpp"

#include <array>

namespace warren {

TileText::TileText(const Grid& grid, TileStyle style, Progress& progress)
    : route_symbol_(style.route),
      tile_length_(style.separator != '\0' ? 2 : 1),
      row_length_((grid.width() - 1) * tile_length_ + 2) {
    // So that putting a few lines above the rows takes no second copy of them.
    constexpr std::size_t room_above = 1024;
    text_.reserve(row_length_ * grid.height() + room_above);
    text_.assign(row_length_ * grid.height(), style.separator);
    const std::array symbols{style.floor, style.wall};
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(y, grid.height());
        char* const line = &text_[y * row_length_];
        const auto row = grid.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            line[x * tile_length_] = symbols[static_cast<std::size_t>(row[x])];
        }
        line[row_length_ - 1] = '\n';
    }
}

void TileText::draw_route(Point start, const Route& route) {
    Point tile = start;
    for (const Direction step : route) {
        tile = neighbour(tile, step);
        (*this)[tile] = route_symbol_;
    }
}

}  // namespace warren
