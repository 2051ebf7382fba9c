#include "writing/tile_text.hpp"

#include <array>

#include "map_syntax.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

bool is_written_in(TileStyle style, std::string_view text, const Grid& grid) {
    if (text.starts_with(wall_statement)) take_line(text);
    const std::size_t tile_length = style.separator != '\0' ? 2 : 1;
    for (int y = 0; y < grid.height(); ++y) {
        const std::string_view line = take_line(text);
        const auto row = grid.row(y);
        if (line.size() != (row.size() - 1) * tile_length + 1) return false;
        const std::array symbols{style.floor, style.wall};
        for (std::size_t x = 0; x < row.size(); ++x) {
            const char symbol = line[x * tile_length];
            if (x > 0 && tile_length > 1 && line[x * tile_length - 1] != style.separator)
                return false;
            if (symbol == symbols[static_cast<std::size_t>(row[x])]) continue;
            if (symbol != style.start && symbol != style.goal) return false;
        }
    }
    return trimmed(text).empty();
}

}  // namespace

TileText::TileText(const Grid& grid, const Trail& solution, TileStyle style, Progress& progress)
    : tile_length_(style.separator != '\0' ? 2 : 1),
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
    for (const Point tile : solution) (*this)[tile] = style.route;
}

std::optional<MazeFormat> grid_format_of(std::string_view text, const Grid& grid) {
    for (const MazeFormat format : {MazeFormat::map_data, MazeFormat::csv, MazeFormat::txt}) {
        if (is_written_in(style_of(format), text, grid)) return format;
    }
    return std::nullopt;
}

}  // namespace warren
