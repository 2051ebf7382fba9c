// Files that give the four walls of each cell: as a table of numbers, as a list, or as bytes.
#include <algorithm>
#include <array>
#include <bitset>

#include "map_syntax.hpp"
#include "reading/reader.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

/// A bit for each side of a cell.
using Mask = std::uint8_t;
constexpr int mask_count = 16;

struct MaskStyle {
    std::string sides = "nesw";  ///< From the lowest bit.
    bool bits_are_walls = true;
    bool by_columns = false;  ///< As micromouse programs list them, from the bottom left.
    bool fills_closed_cells = true;
};

const MaskStyle micromouse_style{.by_columns = true, .fills_closed_cells = false};

struct MaskTable {
    Size size;
    std::vector<Mask> masks;  ///< Row by row.

    Size tiles() const { return {2 * size.width + 1, 2 * size.height + 1}; }

    /// The first cell that disagrees with one before it about their wall, or else the cells' count.
    std::size_t first_disagreement(const MaskStyle& style, Progress& progress) const {
        const auto bit = [&](char in_rows, char in_columns) {
            return 1 << style.sides.find(style.by_columns ? in_columns : in_rows);
        };
        const int ahead = bit('e', 'n');
        const int behind = bit('w', 's');
        const int below = bit('s', 'e');
        const int above = bit('n', 'w');
        const auto has = [&](std::size_t cell, int side) { return (masks[cell] & side) != 0; };
        const std::size_t width = size.width;
        for (std::size_t i = 0; i < masks.size(); ++i) {
            if (i % width == 0) progress.report(i, masks.size());
            if (i % width > 0 && has(i, behind) != has(i - 1, ahead)) return i;
            if (i >= width && has(i, above) != has(i - width, below)) return i;
        }
        return masks.size();
    }

    /// For each mask, the tiles round its cell, in the order of Direction.
    static auto tiles_round(const MaskStyle& style) {
        std::array<std::array<Tile, 4>, mask_count> round{};
        for (std::size_t mask = 0; mask < round.size(); ++mask) {
            for (std::size_t way = 0; way < round[mask].size(); ++way) {
                const bool bit = (mask >> style.sides.find("nwse"[way]) & 1) != 0;
                round[mask][way] = bit == style.bits_are_walls ? Tile::wall : Tile::floor;
            }
        }
        return round;
    }

    /// Neighbours must agree about their walls.
    RawMaze maze(const MaskStyle& style, TextId kind, Progress& progress) const {
        Grid grid(style.by_columns ? Size{tiles().height, tiles().width} : tiles(), Tile::wall);
        const auto round = tiles_round(style);
        const Mask closed = style.bits_are_walls ? mask_count - 1 : 0;
        for (int y = 0; y < grid.height() / 2; ++y) {
            progress.report(2 * y, grid.height());
            const std::span<Tile> above = grid.row(2 * y);
            const std::span<Tile> through = grid.row(2 * y + 1);
            const std::span<Tile> below = grid.row(2 * y + 2);
            for (int x = 0; 2 * x + 1 < std::ssize(through); ++x) {
                const Point place = style.by_columns ? Point{size.width - 1 - y, x} : Point{x, y};
                const Mask mask = masks[size.index_of(place)];
                const auto [up, left, down, right] = round[mask];
                above[2 * x + 1] = up;
                through[2 * x] = left;
                through[2 * x + 1] =
                    style.fills_closed_cells && mask == closed ? Tile::wall : Tile::floor;
                through[2 * x + 2] = right;
                below[2 * x + 1] = down;
            }
        }
        return {.map = {std::move(grid)}, .kind = kind, .may_be_micromouse = true};
    }

    std::size_t variety() const {
        std::bitset<mask_count> seen;
        for (const Mask mask : masks) seen[mask] = true;
        return seen.count();
    }
};

/// Bare hexadecimal digits, or separated numbers. Empty if the line is neither.
std::vector<Mask> masks_in(std::string_view line) {
    constexpr SymbolView separators = u" \t,;[]{}\"'";
    const Symbols symbols = symbols_in(line.substr(line.find('=') + 1));
    const bool is_bare = stripped(symbols, u" \t").find_first_of(separators) == SymbolView::npos;
    std::vector<Mask> row;
    for (SymbolView rest = symbols;;) {
        rest = stripped(rest, separators);
        if (rest.empty() || rest.starts_with(u"//")) return row;
        const SymbolView word = rest.substr(0, is_bare ? 1 : rest.find_first_of(separators));
        rest.remove_prefix(word.size());
        const std::string text = lower_case(ascii_of(word));
        const std::string prefix = text.substr(0, text.size() - 1);
        const std::size_t mask = prefix.empty() || prefix == "0x" || prefix == "0x0"
                                     ? std::string_view("0123456789abcdef").find(text.back())
                                     : number_in_cell(word).value_or(mask_count);
        if (mask >= mask_count) return {};
        row.push_back(static_cast<Mask>(mask));
    }
}

/// Finds the first table, and takes the lines above it off.
std::optional<MaskTable> take_mask_table(std::span<const Line>& lines, Progress& progress) {
    constexpr int least_side = 3;             // Fewer numbers are a size or a position.
    constexpr Mask highest_tile = 3;          // A grid of tiles counts up to its goal marker.
    constexpr std::size_t least_variety = 5;  // And it has no more symbols than four.
    constexpr std::size_t most_bytes_above = 1 << 16;  // A large grid is not searched to its end.
    for (std::size_t above = 0; !lines.empty() && above < most_bytes_above;) {
        MaskTable table;
        for (const Line& line : lines) {
            progress.report(table.size.height, lines.size());
            const std::vector<Mask> row = masks_in(line.text);
            if (std::ssize(row) < least_side || std::ranges::max(row) <= highest_tile) break;
            if (table.size.height > 0 && std::ssize(row) != table.size.width) break;
            table.size = {static_cast<int>(row.size()), table.size.height + 1};
            table.masks.insert(table.masks.end(), row.begin(), row.end());
        }
        if (table.size.height >= least_side && table.variety() >= least_variety) return table;
        const int passed = std::max(table.size.height, 1);
        above += passed * lines[0].text.size();
        lines = lines.subspan(passed);
    }
    return std::nullopt;
}

/// Programs differ in all of this, but neighbours agree about their walls under one style only.
std::vector<MaskStyle> mask_styles() {
    std::vector<MaskStyle> styles{{}, {"nesw", true, true}, {"nesw", false, true}};
    std::string sides = "ensw";
    do {
        styles.insert(styles.end(), {{sides, true}, {sides, false}});
    } while (std::ranges::next_permutation(sides).found);
    return styles;
}

/// Two cells as `x,y` may follow, and a route in compass letters that proves which is which.
bool take_stated_ends(RawMaze& raw, std::span<const Line> lines) {
    std::vector<Point> ends;
    if (lines.size() <= 2) return false;
    for (const Line& line : lines.first(2)) {
        const std::vector<int> n = numbers_in(line.text);
        if (n.size() != 2 || std::ranges::max(n) > max_side) return false;
        ends.push_back({2 * n[0] + 1, 2 * n[1] + 1});
    }
    Point tile = ends[0];
    for (const char letter : trimmed(lines[2].text)) {
        const std::size_t way = std::string_view("NWSE").find(letter);
        if (way == std::string_view::npos) return false;
        tile = neighbour(neighbour(tile, all_directions[way]), all_directions[way]);
    }
    if (tile != ends[1] || raw.map.grid.is_wall(ends[0]) || raw.map.grid.is_wall(tile))
        return false;
    raw.start = {{ends[0]}, "from.file"_text};
    raw.goal = {{ends[1]}, "from.file"_text};
    return true;
}

/// Whether there are numbers after a cell's two coordinates, and each is 0 or 1.
bool ends_in_bits(const std::vector<int>& numbers) {
    return numbers.size() > 2 && *std::max_element(numbers.begin() + 2, numbers.end()) <= 1;
}

/// A cell's two coordinates and its four sides.
using CellNumbers = std::array<int, 6>;

/// Reads a line as mms writes it, `12 7 1 0 0 1`. A list has millions, and numbers_in() is slow.
std::optional<CellNumbers> plain_cell_numbers(std::string_view text) {
    constexpr std::ptrdiff_t most_digits = 5;  // Of a coordinate within the limit.
    constexpr std::ptrdiff_t sides_length = 7;
    CellNumbers numbers{};
    auto next = text.begin();
    for (int& coordinate : std::span(numbers).first<2>()) {
        const auto first = next;
        for (; next != text.end() && next - first < most_digits && is_digit(*next); ++next) {
            coordinate = 10 * coordinate + (*next - '0');
        }
        if (next == first || next == text.end() || *next != ' ') return std::nullopt;
        ++next;
    }
    if (text.end() - next != sides_length || next[1] != ' ' || next[3] != ' ' || next[5] != ' ')
        return std::nullopt;
    for (int side = 0; side < 4; ++side) {
        if ((next[2 * side] | 1) != '1') return std::nullopt;
        numbers[2 + side] = next[2 * side] - '0';
    }
    return numbers;
}

std::optional<CellNumbers> cell_numbers_in(std::string_view text) {
    if (const auto plain = plain_cell_numbers(text)) return plain;
    const std::vector<int> n = numbers_in(text);
    if (n.size() != CellNumbers().size() || !ends_in_bits(n)) return std::nullopt;
    return CellNumbers{n[0], n[1], n[2], n[3], n[4], n[5]};
}

/// A cell a line: its row and column in a MaskTable, then its four sides.
struct CellList {
    struct Cell {
        Point place;  ///< The row first, and from 0.
        Mask mask;
        int line;
    };

    MaskStyle style = micromouse_style;  ///< That of mms, unless a header says otherwise.
    int origin = 0;                      ///< What the file counts from: 1 in pyamaze's.
    std::vector<Cell> cells;
    Size size;
    Line stray;  ///< The first line among the cells that is none, or else line 0.

    bool is_pyamaze() const { return origin == 1; }

    /// The style is left with no sides if the header has other columns, or the cell is not first.
    void take_header(std::string_view line) {
        constexpr std::size_t longest_header = 80;  // Five short names, with room for padding.
        std::string names = lower_case(line.substr(0, longest_header));
        std::erase_if(names, [](char c) { return is_one_of(c, " \""); });
        for (char& c : names) c = is_one_of(c, ";\t") ? ',' : c;
        std::vector<std::string_view> columns = split(names, ',');
        std::erase(columns, "");
        std::string sides;
        for (const std::string_view column : columns) {
            if (column.size() == 1 && is_one_of(column[0], "ewns")) sides += column;
        }
        if (std::ranges::count(columns, "cell") == 0 || sides.size() <= 2) return;
        const bool is_whole = columns.size() == 1 + sides.size() && columns[0] == "cell" &&
                              std::ranges::is_permutation(sides, style.sides);
        style.sides = is_whole ? sides : "";
        style.bits_are_walls = style.by_columns = false;
        origin = 1;
    }

    bool take_cell(Line line) {
        const std::optional<CellNumbers> numbers = cell_numbers_in(line.text);
        if (!numbers) return false;
        const CellNumbers& n = *numbers;
        if (std::min(n[0], n[1]) < origin) return false;
        const Point place{std::min(n[0] - origin, max_side), std::min(n[1] - origin, max_side)};
        const auto mask = static_cast<Mask>(n[2] | n[3] << 1 | n[4] << 2 | n[5] << 3);
        cells.push_back({place, mask, line.number});
        size = {std::max(size.width, place.y + 1), std::max(size.height, place.x + 1)};
        return true;
    }

    /// Six digits a line may as well be a grid, or a grid with line numbers.
    bool is_no_grid() const {
        constexpr int most_symbols = 4;  // Wall, floor, start and goal.
        return std::max(size.width, size.height) > most_symbols && cells[0].place == Point{} &&
               manhattan_distance(cells[1].place, {}) == 1 && size.height < std::ssize(cells);
    }

    Reading maze(Progress& progress) {
        MaskTable table{size};
        if (is_past_limit(table.tiles())) return too_large();
        if (!std::ranges::is_sorted(cells, {}, &Cell::place)) {
            std::ranges::stable_sort(cells, {}, &Cell::place);
        }
        const auto twice = std::ranges::adjacent_find(cells, {}, &Cell::place);
        if (twice != cells.end()) return fault_at(twice[1].line, "cells.repeated"_text);
        Point next;
        for (auto cell = cells.begin(); cell != cells.end() && cell->place == next; ++cell) {
            table.masks.push_back(cell->mask);
            next = next.y + 1 < size.width ? next + Point{0, 1} : Point{next.x + 1, 0};
        }
        // A list that is cut off in the first cell of a column looks whole without that column.
        const std::vector<int> n = numbers_in(stray.text);
        const bool is_cut = ends_in_bits(n) && !size.contains({n[1] - origin, n[0] - origin});
        if (cells.empty() || next.x < size.height || is_cut) {
            if (stray.number > 0) return fault_at(stray.number, "cells.bad_line"_text);
            if (cells.empty()) return Fault{"cells.none"_text};
            return Fault{{"cells.missing"_text, next.x + origin, next.y + origin}};
        }
        const std::size_t odd = table.first_disagreement(style, progress);
        if (odd < cells.size()) return fault_at(cells[odd].line, "cells.disagree"_text);
        const TextId kind = is_pyamaze() ? "kind.pyamaze"_text : "kind.mms"_text;
        RawMaze raw = table.maze(style, kind, progress);
        raw.may_be_micromouse = !is_pyamaze();
        if (!n.empty()) raw.notes.emplace_back("note.numbers"_text, stray.number);
        return raw;
    }
};

}  // namespace

Reading read_wall_masks(const TextInput& input) {
    constexpr std::size_t sure_variety = 12;  // No grid of tiles has so many different numbers.
    constexpr int most_gaps = 2;  // More than a way in and out mean other bits, or missing rows.
    std::span<const Line> lines = input.lines;
    const auto table = input.options.wall ? std::nullopt : take_mask_table(lines, input.progress);
    if (!table) return NotItsKind{};
    std::size_t most_agreeing = 0;
    for (const MaskStyle& style : mask_styles()) {
        const std::size_t agreeing = table->first_disagreement(style, input.progress);
        most_agreeing = std::max(most_agreeing, std::min(agreeing, table->masks.size() - 1));
        if (agreeing < table->masks.size()) continue;
        if (is_past_limit(table->tiles())) return too_large();
        RawMaze raw = table->maze(style, "kind.masks"_text, input.progress);
        const auto is_gap = [&](Point tile) { return raw.map.grid.is_floor(tile); };
        if (std::ranges::count_if(border_tiles(raw.map.grid.size()), is_gap) > most_gaps) continue;
        const auto rest = lines.subspan(table->size.height);
        if (!take_stated_ends(raw, rest) && !rest.empty() && !numbers_in(rest[0].text).empty()) {
            raw.notes.emplace_back("note.numbers"_text, rest[0].number);
        }
        return raw;
    }
    if (table->variety() < sure_variety) return NotItsKind{};
    const int line = lines[most_agreeing / table->size.width].number;
    return Fault{fault_at(line, "masks.disagree"_text).message, Fault::Kind::suspicion};
}

Reading read_cell_list(const TextInput& input) {
    constexpr std::size_t fewest_cells = 4;  // Two by two, where no header says that it is a list.
    if (input.text.starts_with(wall_statement)) return NotItsKind{};
    CellList list;
    int others = 0;
    LineReader lines(input.text, input.progress);
    for (auto line = lines.next(); line && others <= most_lines_above; line = lines.next()) {
        if (list.take_cell(*line) || is_blank(*line)) continue;
        ++others;
        const bool has_begun = list.is_pyamaze() || !list.cells.empty();
        if (!has_begun) list.take_header(line->text);
        if (has_begun && list.stray.number == 0) list.stray = *line;
    }
    if (list.style.sides.empty()) return Fault{"cells.header"_text};
    if (!list.is_pyamaze() && list.cells.size() < fewest_cells) return NotItsKind{};
    const bool is_sure = list.is_pyamaze() || list.cells.size() > max_side || list.is_no_grid();
    Reading reading = list.maze(input.progress);
    return is_sure || std::holds_alternative<RawMaze>(reading) ? std::move(reading) : NotItsKind{};
}

Reading read_micromouse_bytes(std::string_view bytes) {
    const int side = bytes.size() == 16 * 16 ? 16 : 32;
    const auto is_mask = [](unsigned char byte) { return byte < mask_count; };
    if (std::ssize(bytes) != side * side || !std::ranges::all_of(bytes, is_mask))
        return NotItsKind{};
    const MaskTable table{{side, side}, {bytes.begin(), bytes.end()}};
    Progress& progress = Progress::unwatched();
    if (table.first_disagreement(micromouse_style, progress) < bytes.size()) return NotItsKind{};
    RawMaze raw = table.maze(micromouse_style, "kind.maz"_text, progress);
    // A file of zeros has no outer wall.
    return raw.map.grid.is_wall({0, 1}) ? Reading(std::move(raw)) : NotItsKind{};
}

}  // namespace warren
