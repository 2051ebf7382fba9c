#include <algorithm>
#include <utility>

#include "map_syntax.hpp"
#include "reading/sheet.hpp"

namespace warren {
namespace {

/// 0 if the first line does not name one.
Symbol wall_stated_in(std::span<const Line> lines) {
    if (lines.empty() || !lines[0].text.starts_with(wall_statement)) return 0;
    const Symbols name = symbols_in(lines[0].text.substr(wall_statement.size()));
    const SymbolView bare = stripped(name, u" \t,;");
    return bare.size() == 1 ? bare[0] : u'\0';
}

/// Those of the common symbols, but for the punctuation of a program.
std::size_t tiles_in(const Sheet& sheet) {
    std::size_t tiles = 0;
    for (const Symbol symbol : sheet.common) {
        if (is_one_of(symbol, u",\"'[]{}()+\\")) continue;
        for (const Row& row : sheet.rows) tiles += std::ranges::count(row.cells, symbol);
    }
    return tiles;
}

Sheet sheet_among(std::vector<Row> rows, Progress& progress) {
    if (rows.size() > most_lines) return {.fault = too_large()};
    return find_sheet(split_into_cells(std::move(rows), progress), progress);
}

/// Reads the text as source code and as plain lines, and keeps whichever finds more of a maze.
Sheet best_sheet(std::string_view text, std::span<const Line> lines, Progress& progress) {
    constexpr double mostly_code = 0.5;     // Of the bytes. A fault in such lists is the file's.
    constexpr double mostly_tiles = 0.125;  // Of the bytes. Such lists outweigh a fault outside.
    constexpr double as_good = 2.0 / 3;     // Plain lines count a program's syntax as tiles too.
    std::vector<Row> rows = rows_in_source(text, progress);
    std::size_t code_bytes = 0;
    for (const Row& row : rows) code_bytes += row.line.text.size();
    Sheet code = sheet_among(std::exchange(rows, {}), progress);
    if (code.fault && share_of(code_bytes, text.size()) > mostly_code) return code;

    for (const Line& line : lines) {
        rows.push_back({line, line.number - (rows.empty() ? 0 : rows.back().line.number) - 1});
    }
    Sheet plain = sheet_among(std::move(rows), progress);
    const bool is_code =
        plain.fault ? share_of(tiles_in(code), text.size()) > mostly_tiles
                    : !code.rows.empty() && share_of(tiles_in(code), tiles_in(plain)) >= as_good;
    return is_code ? std::move(code) : std::move(plain);
}

/// Where floor is blank, a line of as many spaces as the maze is wide is a row of it.
void restore_blank_rows(Sheet& sheet, std::string_view text) {
    const int top = sheet.rows[0].line.number;
    const int bottom = sheet.rows.back().line.number;
    const int span = bottom - top + 1;
    if (sheet.common.size() > 1 || span == sheet.size().height || span > max_side) return;
    LineReader lines(text);
    for (auto line = lines.next(); line && line->number < bottom; line = lines.next()) {
        if (line->number > top && std::ssize(line->text) >= sheet.width &&
            consists_of(line->text, " ")) {
            sheet.rows.push_back({*line, 0, Symbols(sheet.width, ' ')});
        }
    }
    std::ranges::stable_sort(sheet.rows, {}, [](const Row& row) { return row.line.number; });
}

}  // namespace

Reading read_exported_grid(const TextInput& input) {
    const Symbol wall = wall_stated_in(input.lines);
    if ((wall != '1' && wall != '#') || input.lines.size() < 2) return NotItsKind{};
    Sheet sheet{.common = wall == '1' ? u"01" : u"#.", .exported = true};
    LineReader lines(input.text, input.progress);
    lines.next();
    while (const auto line = lines.next()) {
        Symbols cells = symbols_in(line->text);
        if (wall == '1') std::erase(cells, ',');
        if (sheet.rows.empty()) sheet.width = static_cast<int>(cells.size());
        if (cells.empty() || std::ssize(cells) != sheet.width ||
            !consists_of(cells, wall == '1' ? u"01234" : u"#.*SG")) {
            return NotItsKind{};
        }
        sheet.rows.push_back({*line, 0, std::move(cells)});
        if (is_past_limit(sheet.size())) return too_large();
    }
    return read_sheet(sheet, wall, input);
}

Reading read_symbol_grid(const TextInput& input) {
    const Symbol stated_wall = wall_stated_in(input.lines);
    Sheet sheet =
        best_sheet(input.text, input.lines.subspan(stated_wall != 0 ? 1 : 0), input.progress);
    if (sheet.fault) return *sheet.fault;
    if (sheet.rows.size() < 2) return NotItsKind{};
    if (Check fault = square_up(sheet, input.progress)) return *fault;
    restore_blank_rows(sheet, input.text);
    return read_sheet(sheet, stated_wall, input);
}

}  // namespace warren
