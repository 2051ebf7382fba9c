#include <algorithm>
#include <utility>

#include "reading/sheet.hpp"

namespace warren {
namespace {

constexpr SymbolView cell_wrapping = u" \t\"'[]{}()";

/// Where a remark begins that follows the cells, or fills the line.
std::size_t remark_in(SymbolView text) {
    constexpr std::size_t shortest_row = 4;  // With the space after it.
    const std::size_t slashes = std::min(text.find(u"//"), text.size());
    const auto is_wordy = [](Symbol s) { return s > '/' && !is_marker(s); };
    if (std::ranges::any_of(text.substr(slashes), is_wordy)) return slashes;
    // After digits, a lone hash sign with words behind it is no wall.
    const std::size_t hash = text.find_first_not_of(u"0123 \t,;.");
    const bool after_digits = hash != SymbolView::npos && hash >= shortest_row &&
                              text.rfind('#') == hash && is_one_of(text[hash - 1], u" \t") &&
                              text.find_first_of(u"01") < hash && hash + 2 < text.size();
    return after_digits ? hash : text.size();
}

/// Nothing unless most of the pieces are single cells.
std::optional<Symbols> cells_between(SymbolView text, Symbol separator) {
    constexpr double most_unnamed = 0.25;  // A few are damage to report; more are prose.
    Symbols cells;
    for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
        end = std::min(text.find(separator, begin), text.size());
        const SymbolView piece = text.substr(begin, end - begin);
        const bool is_bare = piece.size() == 1 && piece[0] > ')' && piece[0] < '[';
        cells += is_bare ? piece[0]
                         : symbol_of_cell(stripped(piece, cell_wrapping)).value_or(unnamed_symbol);
    }
    cells.erase(cells.find_last_not_of(' ') + 1);
    const bool is_one_number =
        ink_in(cells) == 1 && cells.back() >= 0xD800 && cells.back() < unnamed_symbol;
    if (is_one_number ||
        share_of(std::ranges::count(cells, unnamed_symbol), ink_in(cells)) > most_unnamed)
        return {};
    return cells;
}

/// For `1. 0. 1.`, `-1 0` or `True False`. Bare digits and spaces may yet be a drawing.
std::optional<Symbols> spelled_cells(SymbolView text) {
    if (!is_one_of(u' ', text)) return std::nullopt;
    Symbols cells;
    bool spelled = false;
    for (text = stripped(text, cell_wrapping); !text.empty();) {
        const SymbolView word = text.substr(0, text.find(' '));
        text = stripped(text.substr(word.size()), u" ");
        const auto cell = symbol_of_cell(stripped(word, u"\"'"));
        if (!cell) return std::nullopt;
        spelled |= word == u"255" || (word.size() > 1 && !std::ranges::all_of(word, is_digit));
        cells += *cell;
    }
    return spelled && cells.size() > 1 ? std::optional(cells) : std::nullopt;
}

std::optional<Symbols> separated_cells(SymbolView text) {
    for (const Symbol separator : SymbolView(u",;\t")) {
        if (!is_one_of(separator, text)) continue;
        if (auto cells = cells_between(text, separator)) return cells;
    }
    // Bars part the cells of a Markdown table, but are walls anywhere else.
    if (is_one_of(u'|', text) && text.find_first_of(u"01") != SymbolView::npos) {
        auto cells = cells_between(stripped(text, u" |"), '|');
        if (cells && !is_one_of(u' ', *cells)) return cells;
    }
    return spelled_cells(text);
}

/// The line under the head of a Markdown table.
bool is_table_rule(SymbolView text) {
    return text.find(u"---") != SymbolView::npos && std::ranges::count(text, '|') > 2 &&
           consists_of(text, u"|-: ");
}

/// The rows of large files are nearly always this plain, and need none of the searches above.
bool take_plain_digits(Row& row) {
    const std::string_view text = row.line.text;
    if (text.size() < 2 || !is_digit(text.back())) return false;
    row.separated = is_one_of(text[1], ",;\t");
    const std::size_t stride = row.separated || text[1] == ' ' ? 2 : 1;
    for (std::size_t x = 0; x < text.size(); ++x) {
        if ((x & (stride - 1)) == 0 ? !is_digit(text[x]) : text[x] != text[1]) return false;
    }
    const std::size_t step = row.separated ? 2 : 1;
    row.cells.resize((text.size() - 1) / step + 1);
    for (std::size_t x = 0; x < row.cells.size(); ++x)
        row.cells[x] = static_cast<Symbol>(text[x * step]);
    return true;
}

/// Returns whether the line had a remark.
bool take_cells(Row& row) {
    constexpr std::size_t tab_width = 4;
    Symbols text = symbols_in(row.line.text);
    const std::size_t length = text.size();
    std::ranges::replace_if(
        text, [](Symbol s) { return s == '\r' || s == '\n'; }, u' ');
    const bool has_remark = text.erase(remark_in(text)).size() < length;
    text.erase(text.find_last_not_of(u" \t,;") + 1);
    const auto cells = separated_cells(text);
    const std::size_t indent = std::min(text.find_first_not_of('\t'), text.size());
    row.separated = cells.has_value();
    row.cells = cells ? *cells : text.replace(0, indent, indent * tab_width, ' ');
    return has_remark;
}

}  // namespace

std::vector<Row> split_into_cells(std::vector<Row> rows, Progress& progress) {
    std::vector<Row> kept;
    int blanks = 0;
    for (Row& row : rows) {
        progress.report(kept.size(), rows.size());
        blanks = std::min(blanks + row.blanks_before, unbridgeable_gap);
        const bool has_remark = !take_plain_digits(row) && take_cells(row);
        if (row.cells.empty() && !has_remark) ++blanks;
        if (row.cells.empty() ||
            (!kept.empty() && kept.back().separated && is_table_rule(row.cells)))
            continue;
        row.blanks_before = std::exchange(blanks, 0);
        kept.push_back(std::move(row));
    }
    return kept;
}

}  // namespace warren
