#include <algorithm>
#include <array>
#include <cmath>

#include "reading/raw_maze.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// A number from 0 to 15 for each cell, whose four bits are its four sides.
using MaskRow = std::vector<std::uint8_t>;

std::optional<std::uint8_t> hex_digit(char c) {
    if (is_digit(c)) return static_cast<std::uint8_t>(c - '0');
    const int letter = (c | ' ') - 'a';
    if (letter < 0 || letter > 5) return std::nullopt;
    return static_cast<std::uint8_t>(10 + letter);
}

std::optional<std::uint8_t> mask_of_word(std::string_view word) {
    if (word.starts_with("0x") || word.starts_with("0X")) {
        word.remove_prefix(word.size() == 4 && word[2] == '0' ? 3 : 2);
    }
    if (word.size() == 1) return hex_digit(word[0]);
    // Spreadsheets and NumPy write 9.0 or 9E+00.
    const auto number = parse_number<double>(word);
    if (!number || *number < 0 || *number > 15 || *number != std::floor(*number))
        return std::nullopt;
    return static_cast<std::uint8_t>(*number);
}

/// Bare hexadecimal digits, or separated numbers. Empty if the line is neither.
MaskRow masks_in(std::string_view line) {
    constexpr std::string_view separators = " \t,;[]{}\"'";
    std::string plain;
    for (const Symbol symbol : symbols_in(line)) plain += static_cast<char>(std::min(symbol, u'~'));
    std::string_view text = plain;
    text.remove_prefix(text.find('=') + 1);
    MaskRow row;
    const bool is_bare = trimmed(text).find_first_of(separators) == std::string_view::npos;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
        if (text.empty() || text.starts_with("//")) return row;
        const std::string_view word = text.substr(0, is_bare ? 1 : text.find_first_of(separators));
        const auto mask = mask_of_word(word);
        if (!mask) return {};
        row.push_back(*mask);
        text.remove_prefix(word.size());
    }
}

struct MaskTable {
    std::vector<MaskRow> rows;
    std::span<const Line> lines;  ///< From the first row to the end of the text.

    Size size() const { return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}; }

    bool has_several_masks(int least) const {
        std::array<bool, 16> seen{};
        for (const MaskRow& row : rows) {
            for (const std::uint8_t mask : row) seen[mask] = true;
        }
        return std::ranges::count(seen, true) >= least;
    }
};

/// The first three or more equally long rows. Each has a mask that no grid of tiles would.
std::optional<MaskTable> mask_table_in(std::span<const Line> lines, Progress& progress) {
    constexpr std::size_t most_bytes_above = 1 << 16;
    std::size_t above = 0;
    for (std::size_t top = 0; top < lines.size() && above < most_bytes_above; ++top) {
        above += lines[top].text.size();
        MaskTable table{.lines = lines.subspan(top)};
        for (const Line& line : table.lines) {
            progress.report(table.rows.size(), lines.size());
            MaskRow row = masks_in(line.text);
            if (row.size() < 3 || std::ranges::max(row) <= 3) break;
            if (!table.rows.empty() && row.size() != table.rows[0].size()) break;
            table.rows.push_back(std::move(row));
        }
        if (table.rows.size() >= 3 && table.has_several_masks(5)) return table;
        // No part of a table has more kinds of mask than the whole.
        for (std::size_t row = 1; row < table.rows.size(); ++row) above += lines[++top].text.size();
    }
    return std::nullopt;
}

/// Programs differ in all of this, but neighbours agree about their walls under one style only.
struct MaskStyle {
    std::string sides = "nesw";  ///< From the lowest bit.
    bool bits_are_walls = true;
    bool by_columns = false;  ///< As micromouse programs list them, from the bottom left.
};

std::vector<MaskStyle> mask_styles() {
    std::vector<MaskStyle> styles{{}, {"nesw", true, true}, {"nesw", false, true}};
    std::string sides = "ensw";
    do {
        styles.push_back({sides, true});
        styles.push_back({sides, false});
    } while (std::ranges::next_permutation(sides).found);
    return styles;
}

/// How many rows, from the first, agree with their neighbours.
int agreeing_rows(const MaskTable& table, const MaskStyle& style, Progress& progress) {
    const auto bit = [&](char side) { return 1 << style.sides.find(side); };
    const int ahead = bit(style.by_columns ? 'n' : 'e');
    const int behind = bit(style.by_columns ? 's' : 'w');
    const int below = bit(style.by_columns ? 'e' : 's');
    const int above = bit(style.by_columns ? 'w' : 'n');
    const auto [width, height] = table.size();
    for (int y = 0; y < height; ++y) {
        progress.report(y, height);
        const MaskRow& row = table.rows[y];
        for (int x = 0; x < width; ++x) {
            if (x > 0 && ((row[x] & behind) == 0) != ((row[x - 1] & ahead) == 0)) return y;
            if (y > 0 && ((row[x] & above) == 0) != ((table.rows[y - 1][x] & below) == 0)) return y;
        }
    }
    return height;
}

Grid grid_of_masks(const MaskTable& table, const MaskStyle& style, Progress& progress) {
    const auto [length, count] = table.size();
    const Size cells = style.by_columns ? Size{count, length} : table.size();
    Grid grid({2 * cells.width + 1, 2 * cells.height + 1}, Tile::wall);
    for (int row = 0; row < count; ++row) {
        progress.report(row, count);
        for (int i = 0; i < length; ++i) {
            const Point cell = style.by_columns ? Point{row, length - 1 - i} : Point{i, row};
            const Point tile{2 * cell.x + 1, 2 * cell.y + 1};
            for (int bit = 0; bit < 4; ++bit) {
                if (((table.rows[row][i] >> bit & 1) != 0) == style.bits_are_walls) continue;
                const Direction side =
                    all_directions[std::string_view("nwse").find(style.sides[bit])];
                grid.set(tile, Tile::floor);
                grid.set(neighbour(tile, side), Tile::floor);
            }
        }
    }
    return grid;
}

/// More gaps than a way in and a way out mean other bits, or missing rows.
bool has_frame(const Grid& grid) {
    const auto is_gap = [&](Point tile) { return grid.is_floor(tile); };
    return std::ranges::count_if(border_tiles(grid.size()), is_gap) <= 2;
}

/// Two cells as `x,y` may follow, and a route in compass letters that proves which is which.
bool take_stated_ends(RawMaze& raw, std::span<const Line> lines) {
    if (lines.size() < 3) return false;
    std::array<Point, 2> ends;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const std::vector<int> n = numbers_in(lines[i].text);
        if (n.size() != 2 || std::ranges::max(n) > max_side) return false;
        ends[i] = {2 * n[0] + 1, 2 * n[1] + 1};
    }
    Point tile = ends[0];
    for (const char letter : trimmed(lines[2].text)) {
        const std::size_t way = std::string_view("NWSE").find(letter);
        if (way == std::string_view::npos) return false;
        tile = neighbour(neighbour(tile, all_directions[way]), all_directions[way]);
    }
    if (tile != ends[1] || raw.grid.is_wall(ends[0]) || raw.grid.is_wall(tile)) return false;
    raw.start = ends[0];
    raw.goals = {tile};
    raw.start_from = raw.goal_from = "from.file"_text;
    return true;
}

}  // namespace

Attempt read_wall_masks(std::span<const Line> lines, Progress& progress) {
    const auto table = mask_table_in(lines, progress);
    if (!table) return std::nullopt;
    const auto [width, height] = table->size();
    int most_agreeing = 0;
    for (const MaskStyle& style : mask_styles()) {
        const int agreeing = agreeing_rows(*table, style, progress);
        most_agreeing = std::max(most_agreeing, agreeing);
        if (agreeing < height) continue;
        if (2 * std::max(width, height) + 1 > max_side) return fail_too_large();
        RawMaze raw{.grid = grid_of_masks(*table, style, progress),
                    .kind = "kind.masks"_text,
                    .may_be_micromouse = true};
        if (!has_frame(raw.grid)) continue;
        const auto rest = table->lines.subspan(table->rows.size());
        if (!take_stated_ends(raw, rest) && !rest.empty() && !numbers_in(rest[0].text).empty()) {
            raw.notes.emplace_back("note.numbers"_text, rest[0].number);
        }
        return raw;
    }
    if (!table->has_several_masks(12)) return std::nullopt;
    return fail_at(table->lines[std::min(most_agreeing, height - 1)].number, "masks.disagree"_text);
}

}  // namespace warren
