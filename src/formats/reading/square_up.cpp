#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "reading/sheet.hpp"

namespace warren {
namespace {

bool has_lone_symbols(const Row& row) {
    const auto touch = [](Symbol a, Symbol b) { return a != ' ' && b != ' '; };
    return row.separated || std::ranges::adjacent_find(row.cells, touch) == row.cells.end();
}

/// Whether a space follows every symbol. The top or bottom of a drawn maze shows that none does.
bool is_spaced_out(const std::vector<Row>& rows) {
    return has_lone_symbols(rows.front()) && has_lone_symbols(rows.back()) &&
           share_of(std::ranges::count_if(rows, has_lone_symbols), rows.size()) >= habit_share;
}

/// Where a space is both floor and separator, only its column tells which.
void keep_symbol_columns(std::vector<Row>& rows) {
    std::size_t stride = 0;
    for (const Row& row : rows) {
        for (std::size_t x = 0; x < row.cells.size() && stride != 1; ++x) {
            if (row.cells[x] != ' ') stride = std::gcd(stride, x);
        }
    }
    if (stride < 2) return;
    for (Row& row : rows) {
        const std::size_t width = row.cells.size() / stride + 1;
        for (std::size_t x = 0; x < width; ++x) row.cells[x] = row.cells[x * stride];
        row.cells.resize(width);
    }
}

/// A console draws ■ or an emoji two columns wide, so programs print two spaces for floor.
void halve_paired_spaces(std::vector<Row>& rows) {
    if (rows[0].cells.back() < 0x80) return;
    std::vector<Symbols> halved;
    bool ragged = false;
    for (const Row& row : rows) {
        Symbols& cells = halved.emplace_back();
        for (std::size_t x = 0; x < row.cells.size(); ++x) {
            cells += row.cells[x];
            const bool is_narrow = row.cells[x] < 0x80;
            if (is_narrow) ++x;
            if (is_narrow && x < row.cells.size() && row.cells[x] != ' ') return;
        }
        if (cells.size() > halved[0].size()) return;
        ragged = ragged || row.cells.size() > rows[0].cells.size();
    }
    for (std::size_t y = 0; ragged && y < rows.size(); ++y) rows[y].cells = std::move(halved[y]);
}

/// A short row is padded only where floor can be blank, and so be lost from the end of a line.
Check check_row_widths(Sheet& sheet, bool must_be_even) {
    const std::size_t usual = usual_width(sheet.rows);
    const bool is_table =
        std::ranges::count(sheet.rows, true, &Row::separated) * 2 > std::ssize(sheet.rows);
    for (const auto& [line, blanks, cells, separated] : sheet.rows) {
        if (is_one_of(undecoded_symbol, cells)) return fault_at(line.number, "grid.encoding"_text);
        const bool has_tab = separated ? is_one_of('\t', line.text) : is_one_of(u'\t', cells);
        if (has_tab && !is_table && !must_be_even) return fault_at(line.number, "grid.tab"_text);
        const bool is_odd_one = separated != is_table && cells.size() > 1;
        if (cells.size() != usual && (must_be_even || is_odd_one)) {
            return fault_at(line.number, "read.ragged"_text, cells.size(), usual);
        }
        sheet.width = std::max(sheet.width, static_cast<int>(cells.size()));
        if (is_past_limit(sheet.size())) return too_large();
    }
    const auto is_short = [&](const Row& row) {
        const std::size_t spaces = row.line.text.size() - (row.line.text.find_last_not_of(' ') + 1);
        return std::cmp_less(row.cells.size() + spaces, sheet.width);
    };
    if (const auto row = std::ranges::find_if(sheet.rows, is_short); row != sheet.rows.end()) {
        sheet.notes.emplace_back("note.padded"_text, row->line.number);
    }
    return {};
}

/// The first caption may give width and height; any other, one of them. Only the rest are kept.
Check check_captions(Sheet& sheet, bool floor_is_visible) {
    const Size size = sheet.size();
    // A header counts tiles, the tiles inside the frame, or cells.
    const auto counts = [](int n, int tiles) {
        return n == tiles || n == tiles - 2 || n == (tiles - 1) / 2;
    };
    const auto is_side = [&](int n) { return counts(n, size.width) || counts(n, size.height); };
    std::vector<Line> rest;
    for (const Line& caption : sheet.captions) {
        const std::vector<int> n = numbers_in(caption.text);
        const bool is_pair = &caption == sheet.captions.data() && n.size() == 2;
        const int promised = !is_pair             ? 0
                             : n[0] == size.width ? n[1]
                             : n[1] == size.width ? n[0]
                                                  : 0;
        if (promised > size.height && floor_is_visible &&
            caption.number < sheet.rows[0].line.number) {
            return fault_at(caption.number, "read.cut_short"_text, promised, size.height);
        }
        const bool is_size = (is_pair || n.size() == 1) && std::ranges::all_of(n, is_side);
        if (!is_size) rest.push_back(caption);
    }
    sheet.captions = std::move(rest);
    return {};
}

/// Contests give `x1 y1 x2 y2` beside the grid, which only the header tells from a row of four.
void set_aside_coordinates(Sheet& sheet) {
    std::vector<Row>& rows = sheet.rows;
    if (sheet.captions.empty() || !sheet.is_binary() || rows.size() <= 2) return;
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

std::size_t usual_width(std::span<const Row> rows) {
    std::map<std::size_t, std::size_t> areas;
    for (const Row& row : rows) areas[row.cells.size()] += row.cells.size();
    return std::ranges::max_element(areas, {}, [](const auto& e) { return e.second; })->first;
}

Check square_up(Sheet& sheet, Progress& progress) {
    set_aside_coordinates(sheet);
    std::vector<Row>& rows = sheet.rows;
    const bool floor_is_visible = sheet.common.size() > 1;
    const bool is_table = std::ranges::all_of(rows, &Row::separated);
    const bool spaced = !is_table && is_spaced_out(rows);
    std::size_t indent = Symbols::npos;
    for (const Row& row : rows) indent = std::min(indent, row.cells.find_first_not_of(' '));
    for (Row& row : rows) {
        progress.report(&row - rows.data(), rows.size());
        row.cells.erase(0, sheet.is_binary() ? row.cells.find_first_not_of(' ') : indent);
        if (spaced && floor_is_visible && !row.separated) std::erase(row.cells, ' ');
    }
    if (spaced && !floor_is_visible) keep_symbol_columns(rows);
    if (!spaced && !is_table) halve_paired_spaces(rows);

    const bool must_be_even = sheet.is_binary() || (floor_is_visible && spaced);
    if (Check fault = check_row_widths(sheet, must_be_even)) return fault;
    return check_captions(sheet, floor_is_visible);
}

}  // namespace warren
