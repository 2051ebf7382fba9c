#include "reading/reader.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// Reads up to the line `map`. Nothing unless a line `type octile` comes before it.
std::optional<Size> take_octile_header(LineReader& lines) {
    constexpr std::size_t longest_line = 60;  // A longer one is a row, and not worth copying.
    std::optional<Size> size;
    for (auto line = lines.next(); line && line->number <= most_lines_above; line = lines.next()) {
        const std::string text = lower_case(trimmed(line->text.substr(0, longest_line)));
        const int number = parse_number<int>(text.substr(text.find_last_of(" \t") + 1)).value_or(0);
        if (text.starts_with("type") && text.ends_with("octile")) size.emplace();
        if (!size) continue;
        if (text.starts_with("height")) size->height = number;
        if (text.starts_with("width")) size->width = number;
        if (text == "map") return size;
    }
    return size ? std::optional(Size{}) : std::nullopt;
}

bool is_obstacle(char terrain) {
    const Symbol symbol = upper_case(terrain);
    return symbol == '@' || symbol == 'O' || symbol == 'T' || symbol == 'W';
}

}  // namespace

Reading read_moving_ai(const TextInput& input) {
    LineReader lines(input.text, input.progress);
    const auto size = take_octile_header(lines);
    if (!size) return NotItsKind{};
    const auto [width, height] = *size;
    if (width < 1 || height < 1) return Fault{"octile.header"_text};
    if (is_past_limit(*size)) return too_large();

    const auto is_terrain = [](char c) {
        return c == '.' || is_obstacle(c) || is_one_of(c, "GgSs");
    };
    std::vector<std::string_view> rows;
    while (const auto line = lines.next()) {
        const std::string_view row = trimmed(line->text);
        const auto fault = [&](auto... why) { return fault_at(line->number, why...); };
        if (std::ssize(rows) == height && std::ssize(row) != width) break;
        if (std::ssize(rows) == height) return fault("octile.extra_row"_text, height);
        if (row.empty()) continue;
        if (std::ssize(row) != width) return fault("octile.row"_text, row.size(), width);
        std::string_view rest(std::ranges::find_if_not(row, is_terrain), row.end());
        if (!rest.empty()) return fault("octile.symbol"_text, to_utf8(take_character(rest)));
        rows.push_back(row);
    }
    if (std::ssize(rows) < height) return Fault{{"read.cut_short"_text, height, rows.size()}};
    const auto is_wall = [&](Point tile) { return is_obstacle(rows[tile.y][tile.x]); };
    return RawMaze{{grid_from(*size, input.progress, is_wall)}, "kind.moving_ai"_text};
}

}  // namespace warren
