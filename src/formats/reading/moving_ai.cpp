#include "reading/raw_maze.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// Reads up to the line `map`. Nothing unless a line `type octile` comes before it.
std::optional<Size> take_octile_header(LineReader& lines) {
    std::optional<Size> size;
    for (auto line = lines.next(); line && line->number <= most_lines_above; line = lines.next()) {
        const std::string text = lower_case(trimmed(line->text.substr(0, 60)));
        const auto number = [&] {
            const std::string_view value =
                std::string_view(text).substr(text.find_last_of(" \t") + 1);
            return parse_number<int>(value).value_or(0);
        };
        if (text.starts_with("type") && text.ends_with("octile")) size.emplace();
        if (!size) continue;
        if (text.starts_with("height")) size->height = number();
        if (text.starts_with("width")) size->width = number();
        if (text == "map") return size;
    }
    return size ? std::optional(Size{}) : std::nullopt;
}

Status read_terrain(Line line, std::span<Tile> tiles) {
    for (std::size_t x = 0; x < tiles.size(); ++x) {
        const auto symbol = upper_case(static_cast<unsigned char>(line.text[x]));
        const bool open = symbol == '.' || symbol == 'G' || symbol == 'S';
        if (!open && symbol != '@' && symbol != 'O' && symbol != 'T' && symbol != 'W') {
            std::string_view rest = line.text.substr(x);
            return fail_at(line.number, "octile.symbol"_text, to_utf8(take_character(rest)));
        }
        tiles[x] = open ? Tile::floor : Tile::wall;
    }
    return {};
}

RawResult read_octile_rows(LineReader& lines, Size size, Progress& progress) {
    if (size.width < 1 || size.height < 1) return fail("octile.header"_text);
    if (size.width > max_side || size.height > max_side) return fail_too_large();
    std::vector<Line> rows;
    while (const auto line = lines.next()) {
        const Line row{trimmed(line->text), line->number};
        const bool complete = std::ssize(rows) == size.height;
        const bool fits = std::ssize(row.text) == size.width;
        if (complete && fits) return fail_at(row.number, "octile.extra_row"_text, size.height);
        if (complete) break;
        if (row.text.empty()) continue;
        if (!fits) return fail_at(row.number, "octile.row"_text, row.text.size(), size.width);
        rows.push_back(row);
        progress.report(rows.size(), 2 * size.height);
    }
    if (std::ssize(rows) < size.height)
        return fail("read.cut_short"_text, size.height, rows.size());

    RawMaze raw{.grid = Grid(size, Tile::floor), .kind = "kind.moving_ai"_text};
    for (int y = 0; y < size.height; ++y) {
        progress.report(size.height + y, 2 * size.height);
        if (const Status read = read_terrain(rows[y], raw.grid.row(y)); !read) {
            return read.failure();
        }
    }
    return raw;
}

}  // namespace

Attempt read_moving_ai(std::string_view text, Progress& progress) {
    LineReader lines(text);
    const auto size = take_octile_header(lines);
    if (!size) return std::nullopt;
    return read_octile_rows(lines, *size, progress);
}

}  // namespace warren
