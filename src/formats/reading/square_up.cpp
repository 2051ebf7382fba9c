#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "reading/sheet.hpp"

namespace warren {
namespace {

bool has_lone_symbols(const SymbolRow& row) {
    const auto touch = [](Symbol a, Symbol b) { return a != ' ' && b != ' '; };
    return row.separated || std::ranges::adjacent_find(row.cells, touch) == row.cells.end();
}

/// Whether a space follows every symbol. The top or bottom of a drawn maze shows that none does.
bool is_spaced_out(const std::vector<SymbolRow>& rows) {
    return has_lone_symbols(rows.front()) && has_lone_symbols(rows.back()) &&
           std::ranges::count_if(rows, has_lone_symbols) * 3 >= std::ssize(rows) * 2;
}

void drop_common_indentation(std::vector<SymbolRow>& rows) {
    std::size_t indent = Symbols::npos;
    for (const SymbolRow& row : rows) indent = std::min(indent, row.cells.find_first_not_of(' '));
    for (SymbolRow& row : rows) row.cells.erase(0, indent);
}

/// Where a space is both floor and separator, only its column tells which.
void keep_symbol_columns(std::vector<SymbolRow>& rows) {
    std::size_t stride = 0;
    for (const SymbolRow& row : rows) {
        for (std::size_t x = 0; x < row.cells.size() && stride != 1; ++x) {
            if (row.cells[x] != ' ') stride = std::gcd(stride, x);
        }
    }
    if (stride < 2) return;
    for (SymbolRow& row : rows) {
        const std::size_t width = row.cells.size() / stride + 1;
        for (std::size_t x = 0; x < width; ++x) row.cells[x] = row.cells[x * stride];
        row.cells.resize(width);
    }
}

/// A console draws ■ or an emoji two columns wide, so programs print two spaces for floor.
void halve_paired_spaces(std::vector<SymbolRow>& rows) {
    if (rows[0].cells.back() < 0x80) return;
    std::vector<Symbols> halved;
    bool ragged = false;
    for (const SymbolRow& row : rows) {
        Symbols& cells = halved.emplace_back();
        for (std::size_t x = 0; x < row.cells.size(); ++x) {
            cells += row.cells[x];
            const bool is_narrow = row.cells[x] < 0x80;
            if (is_narrow && ++x < row.cells.size() && row.cells[x] != ' ') return;
        }
        if (cells.size() > halved[0].size()) return;
        ragged = ragged || row.cells.size() > rows[0].cells.size();
    }
    for (std::size_t y = 0; ragged && y < rows.size(); ++y) rows[y].cells = std::move(halved[y]);
}

std::size_t usual_width(const std::vector<SymbolRow>& rows) {
    std::map<std::size_t, std::size_t> areas;
    for (const SymbolRow& row : rows) areas[row.cells.size()] += row.cells.size();
    return std::ranges::max_element(areas, {}, [](const auto& e) { return e.second; })->first;
}

/// A short row is padded only where floor can be blank, and so be lost from the end of a line.
Status check_row_widths(Sheet& sheet, bool must_be_even) {
    const std::size_t usual = usual_width(sheet.rows);
    const auto separated = std::ranges::count(sheet.rows, true, &SymbolRow::separated);
    const bool is_table = separated * 2 > std::ssize(sheet.rows);
    std::size_t widest = 0;
    for (const SymbolRow& row : sheet.rows) {
        widest = std::max(widest, row.cells.size());
        if (row.cells.find(undecoded_symbol) != Symbols::npos) {
            return fail_at(row.line.number, "grid.encoding"_text);
        }
        if (!is_table && !must_be_even && row.line.text.find('\t') != std::string_view::npos &&
            (row.separated || row.cells.find('\t') != Symbols::npos)) {
            return fail_at(row.line.number, "grid.tab"_text);
        }
        const bool is_odd_one = row.separated != is_table && row.cells.size() > 1;
        if (row.cells.size() != usual && (must_be_even || is_odd_one)) {
            return fail_at(row.line.number, "read.ragged"_text, row.cells.size(), usual);
        }
    }
    if (widest > max_side || sheet.rows.size() > max_side) return fail_too_large();
    sheet.width = static_cast<int>(widest);
    const auto is_short = [&](const SymbolRow& row) { return row.cells.size() < widest; };
    if (const auto row = std::ranges::find_if(sheet.rows, is_short); row != sheet.rows.end()) {
        sheet.notes.emplace_back("note.padded"_text, row->line.number);
    }
    return {};
}

/// A header counts tiles, the tiles inside the frame, or cells.
bool measures(int number, int tiles) {
    return number == tiles || number == tiles - 2 || number == (tiles - 1) / 2;
}

Status check_captions(Sheet& sheet, bool floor_is_visible) {
    const auto [width, height] = sheet.size();
    const auto is_size = [size = sheet.size()](int n) {
        return measures(n, size.width) || measures(n, size.height);
    };
    for (const Line& caption : sheet.captions) {
        const std::vector<int> n = numbers_in(caption.text);
        const bool is_first = &caption == sheet.captions.data();
        if (is_first && floor_is_visible && caption.number < sheet.rows[0].line.number &&
            n.size() == 2 && (n[0] == width || n[1] == width)) {
            const int promised = n[0] == width ? n[1] : n[0];
            if (promised > height) {
                return fail_at(caption.number, "read.cut_short"_text, promised, height);
            }
        }
        if (n.size() <= 2 && is_size(n.front()) && is_size(n.back()) &&
            (is_first || n.size() == 1)) {
            continue;
        }
        sheet.notes.emplace_back("note.numbers"_text, caption.number);
        break;
    }
    return {};
}

/// Contests give `x1 y1 x2 y2` beside the grid, which only the header tells from a row of four.
void set_aside_coordinates(Sheet& sheet) {
    std::vector<SymbolRow>& rows = sheet.rows;
    if (sheet.captions.empty() || !sheet.is_binary() || rows.size() < 3) return;
    const std::array size{4, static_cast<int>(rows.size()) - 1};
    if (!std::ranges::is_permutation(numbers_in(sheet.captions[0].text), size)) return;
    for (const auto row : {rows.end() - 1, rows.begin()}) {
        const std::vector<int> numbers = numbers_in(row->line.text);
        if (numbers.size() != 4 || std::ranges::max(numbers) <= 1) continue;
        sheet.captions.insert(sheet.captions.begin() + 1, row->line);
        rows.erase(row);
        return;
    }
}

}  // namespace

Status square_up(Sheet& sheet, Progress& progress) {
    set_aside_coordinates(sheet);
    std::vector<SymbolRow>& rows = sheet.rows;
    const bool floor_is_visible = sheet.common.size() > 1;
    const bool is_table = std::ranges::all_of(rows, &SymbolRow::separated);
    const bool spaced = !is_table && is_spaced_out(rows);
    drop_common_indentation(rows);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        progress.report(y, rows.size());
        Symbols& cells = rows[y].cells;
        if (spaced && floor_is_visible && !rows[y].separated) std::erase(cells, ' ');
        if (sheet.is_binary()) cells.erase(0, cells.find_first_not_of(' '));
    }
    if (spaced && !floor_is_visible) keep_symbol_columns(rows);
    if (!spaced && !is_table) halve_paired_spaces(rows);

    const bool must_be_even = sheet.is_binary() || (floor_is_visible && spaced);
    if (Status even = check_row_widths(sheet, must_be_even); !even) return even;
    return check_captions(sheet, floor_is_visible);
}

}  // namespace warren
