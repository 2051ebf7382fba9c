#include <algorithm>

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

std::size_t tiles_in(const Result<Sheet>& sheet) {
    std::size_t tiles = 0;
    if (!sheet) return tiles;
    for (const SymbolRow& row : sheet->rows) {
        for (const Symbol symbol : sheet->common) {
            if (is_one_of(symbol, u",\"'[]{}()+\\")) continue;
            tiles += static_cast<std::size_t>(std::ranges::count(row.cells, symbol));
        }
    }
    return tiles;
}

Result<Sheet> sheet_among(std::span<const RowText> texts, Progress& progress) {
    if (texts.size() > most_lines) return fail_too_large();
    return find_sheet(split_into_cells(texts, progress), progress);
}

/// Reads the text as plain lines and as source code, and keeps whichever finds more of a maze.
Result<Sheet> best_sheet(std::string_view text, std::span<const Line> lines, Progress& progress) {
    const std::vector<RowText> source_rows = rows_in_source(text, progress);
    Result<Sheet> source = sheet_among(source_rows, progress);
    std::size_t source_bytes = 0;
    for (const RowText& row : source_rows) source_bytes += row.line.text.size();
    if (!source && source_bytes * 2 > text.size()) return source;

    std::vector<RowText> plain_rows;
    for (const Line& line : lines) {
        const int previous = plain_rows.empty() ? 0 : plain_rows.back().line.number;
        plain_rows.push_back({line, line.number - previous - 1});
    }
    Result<Sheet> plain = sheet_among(plain_rows, progress);
    const std::size_t found = tiles_in(source);
    if (!plain) return found * 8 > text.size() ? std::move(source) : std::move(plain);
    return found > 0 && found * 3 >= tiles_in(plain) * 2 ? std::move(source) : std::move(plain);
}

}  // namespace

RawResult read_symbol_grid(std::string_view text, std::span<const Line> lines,
                           const ReadOptions& options, Progress& progress) {
    const Symbol stated_wall = wall_stated_in(lines);
    Result<Sheet> sheet = best_sheet(text, lines.subspan(stated_wall != 0 ? 1 : 0), progress);
    if (!sheet) return sheet.failure();
    if (sheet->rows.size() < 2) return fail("read.no_maze"_text);
    if (const Status squared = square_up(*sheet, progress); !squared) return squared.failure();
    return interpret(*sheet, options, stated_wall, progress);
}

}  // namespace warren
