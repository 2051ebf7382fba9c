#include <algorithm>
#include <array>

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

/// Where floor is blank, a line of as many spaces as the maze is wide is a row of it.
void restore_blank_rows(Sheet& sheet, std::string_view text) {
    const int span = sheet.rows.back().line.number - sheet.rows[0].line.number + 1;
    if (sheet.common.size() > 1 || span == sheet.size().height || span > max_side) return;
    std::vector<SymbolRow> rows;
    LineReader lines(text);
    auto line = lines.next();
    for (SymbolRow& row : sheet.rows) {
        for (; line && line->number < row.line.number; line = lines.next()) {
            if (!rows.empty() && std::ssize(line->text) >= sheet.width &&
                line->text.find_first_not_of(' ') == std::string_view::npos) {
                rows.push_back({Symbols(sheet.width, ' '), *line});
            }
        }
        rows.push_back(std::move(row));
    }
    sheet.rows = std::move(rows);
}

/// Walls by their coordinates, or a graph by its edges.
bool is_list_of_numbers(std::span<const Line> lines) {
    const auto sample = lines.first(std::min<std::size_t>(lines.size(), 200));
    std::size_t items = 0;
    std::size_t large = 0;
    for (const Line& line : sample) {
        const std::vector<int> numbers = numbers_in(line.text);
        if (numbers.empty() || numbers.size() > 3 || std::ranges::max(numbers) > 999) continue;
        ++items;
        if (std::ranges::max(numbers) > 1 && (numbers.size() > 1 || numbers[0] < 100)) ++large;
    }
    return items * 4 >= sample.size() * 3 && large > 2;
}

RawResult read_sheet(std::string_view text, std::span<const Line> lines, const ReadOptions& options,
                     Progress& progress) {
    const Symbol stated_wall = wall_stated_in(lines);
    Result<Sheet> sheet = best_sheet(text, lines.subspan(stated_wall != 0 ? 1 : 0), progress);
    if (!sheet) return sheet.failure();
    if (sheet->rows.size() < 2) return fail("read.no_maze"_text);
    if (const Status squared = square_up(*sheet, progress); !squared) return squared.failure();
    restore_blank_rows(*sheet, text);
    return interpret(*sheet, options, stated_wall, progress);
}

/// Nothing unless the line is as Warren writes it.
std::optional<SymbolRow> exported_row(Line line, Symbol wall) {
    SymbolRow row{symbols_in(line.text), line};
    if (wall == '1') std::erase(row.cells, ',');
    if (row.cells.empty() ||
        row.cells.find_first_not_of(wall == '1' ? u"01234" : u"#.*SG") != Symbols::npos) {
        return std::nullopt;
    }
    return row;
}

}  // namespace

Attempt read_exported_grid(std::string_view text, const ReadOptions& options, Progress& progress) {
    LineReader lines(text);
    const std::array first{lines.next().value_or(Line{})};
    const Symbol wall = wall_stated_in(first);
    if (wall != '1' && wall != '#') return std::nullopt;
    Sheet sheet{.common = wall == '1' ? u"01" : u"#.", .exported = true};
    while (const auto line = lines.next()) {
        progress.report(text.size() - lines.rest().size(), text.size());
        auto row = exported_row(*line, wall);
        if (!row || (!sheet.rows.empty() && std::ssize(row->cells) != sheet.width))
            return std::nullopt;
        if (row->cells.size() > max_side || sheet.rows.size() == max_side) return fail_too_large();
        sheet.width = static_cast<int>(row->cells.size());
        sheet.rows.push_back(std::move(*row));
    }
    if (sheet.rows.empty()) return std::nullopt;
    return interpret(sheet, options, wall, progress);
}

RawResult read_symbol_grid(std::string_view text, std::span<const Line> lines,
                           const ReadOptions& options, Progress& progress) {
    RawResult raw = read_sheet(text, lines, options, progress);
    if (!raw && is_list_of_numbers(lines)) return fail("read.number_list"_text);
    return raw;
}

}  // namespace warren
