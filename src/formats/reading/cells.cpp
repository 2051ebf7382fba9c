#include <algorithm>

#include "reading/sheet.hpp"

namespace warren {
namespace {

constexpr SymbolView cell_wrapping = u" \t\r\n\"'[]{}()";

bool is_blank_symbol(Symbol s) {
    return s == ' ' || s == '\t' || s == '\r' || s == '\n';
}

/// Where a remark begins that follows the cells, or fills the line.
std::size_t remark_in(SymbolView text) {
    const std::size_t slashes = text.find(u"//");
    if (slashes != SymbolView::npos && std::ranges::any_of(text.substr(slashes), [](Symbol s) {
            return s > '/' && !is_marker(s);
        })) {
        return slashes;
    }
    // After digits, a hash sign is no wall.
    const std::size_t hash = text.find_first_not_of(u"0123 \t,;.");
    const bool after_digits = hash != SymbolView::npos && hash >= 4 && text[hash] == '#' &&
                              is_blank_symbol(text[hash - 1]) && text.find_first_of(u"01") < hash &&
                              text.find('#', hash + 1) == SymbolView::npos &&
                              hash + 2 < text.size();
    return after_digits ? hash : SymbolView::npos;
}

/// Nothing unless most of the pieces are single cells.
std::optional<Symbols> cells_between(SymbolView text, Symbol separator) {
    Symbols cells;
    cells.reserve(text.size() / 2 + 1);
    std::size_t unnamed = 0;
    for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
        end = std::min(text.find(separator, begin), text.size());
        const SymbolView piece = text.substr(begin, end - begin);
        const bool is_bare = piece.size() == 1 && piece[0] > ')' && piece[0] < '[';
        const auto cell = is_bare ? piece[0] : symbol_of_cell(stripped(piece, cell_wrapping));
        if (!cell) ++unnamed;
        cells += cell.value_or(unnamed_symbol);
    }
    cells.erase(cells.find_last_not_of(' ') + 1);
    const auto filled = cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ' '));
    if (unnamed * 4 > filled) return std::nullopt;
    if (filled == 1 && cells.back() >= 0xD800 && cells.back() <= unnamed_symbol)
        return std::nullopt;
    return cells;
}

/// For `1. 0. 1.`, `-1 0` or `True False`. Bare digits and spaces may yet be a drawing.
std::optional<Symbols> spelled_cells(SymbolView text) {
    if (text.find(' ') == SymbolView::npos) return std::nullopt;
    Symbols cells;
    bool spelled = false;
    for (text = stripped(text, cell_wrapping); !text.empty();) {
        const SymbolView word = text.substr(0, text.find(' '));
        text = stripped(text.substr(word.size()), u" ");
        const auto cell = symbol_of_cell(stripped(word, u"\"'"));
        if (!cell) return std::nullopt;
        spelled =
            spelled || word == u"255" || (word.size() > 1 && !std::ranges::all_of(word, is_digit));
        cells += *cell;
    }
    return spelled && cells.size() > 1 ? std::optional(cells) : std::nullopt;
}

std::optional<Symbols> separated_cells(SymbolView text) {
    for (const Symbol separator : SymbolView(u",;\t")) {
        if (text.find(separator) == SymbolView::npos) continue;
        if (auto cells = cells_between(text, separator)) return cells;
    }
    // Bars part the cells of a Markdown table, but are walls anywhere else.
    if (text.find('|') != SymbolView::npos && text.find_first_of(u"01") != SymbolView::npos) {
        auto cells = cells_between(stripped(text, u" |"), '|');
        if (cells && cells->find(' ') == Symbols::npos) return cells;
    }
    return spelled_cells(text);
}

void expand_indentation(Symbols& text) {
    constexpr std::size_t tab_width = 4;
    const std::size_t indent = std::min(text.find_first_not_of('\t'), text.size());
    if (indent > 0) text.replace(0, indent, indent * tab_width, ' ');
}

bool is_table_rule(SymbolView text) {
    return text.find(u"---") != SymbolView::npos && std::ranges::count(text, '|') > 2 &&
           text.find_first_not_of(u"|-: ") == SymbolView::npos;
}

/// The rows of large files are nearly always this plain, and need none of the searches above.
std::optional<SymbolRow> plain_digit_row(Line line) {
    const std::string_view text = line.text;
    if (text.size() < 3 || !is_digit(text.back())) return std::nullopt;
    const bool separated = is_one_of(text[1], ",;\t");
    const std::size_t stride = separated || text[1] == ' ' ? 2 : 1;
    if ((text.size() - 1) % stride != 0) return std::nullopt;
    for (std::size_t x = 0; x < text.size(); x += stride) {
        if (!is_digit(text[x]) || (stride == 2 && x > 0 && text[x - 1] != text[1]))
            return std::nullopt;
    }
    const std::size_t step = separated ? 2 : 1;
    Symbols cells((text.size() - 1) / step + 1, ' ');
    for (std::size_t x = 0; x < cells.size(); ++x) cells[x] = static_cast<Symbol>(text[x * step]);
    return SymbolRow{std::move(cells), line, 0, separated};
}

}  // namespace

std::vector<SymbolRow> split_into_cells(std::span<const RowText> texts, Progress& progress) {
    std::vector<SymbolRow> rows;
    int blanks = 0;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        progress.report(i, texts.size());
        blanks = std::min(blanks + texts[i].blanks_before, unbridgeable_gap);
        if (auto row = plain_digit_row(texts[i].line)) {
            row->blanks_before = std::exchange(blanks, 0);
            rows.push_back(std::move(*row));
            continue;
        }
        Symbols text = symbols_in(texts[i].line.text);
        const std::size_t remark = remark_in(text);
        if (remark != SymbolView::npos) text.erase(remark);
        text.erase(text.find_last_not_of(u" \t\r\n,;") + 1);
        std::ranges::replace_if(
            text, [](Symbol s) { return s == '\r' || s == '\n'; }, u' ');

        auto cells = separated_cells(text);
        if (text.empty() || (cells && cells->empty())) {
            if (remark == SymbolView::npos) ++blanks;
        } else if (rows.empty() || !rows.back().separated || !is_table_rule(text)) {
            const bool separated = cells.has_value();
            if (!separated) expand_indentation(text);
            rows.push_back({separated ? std::move(*cells) : std::move(text), texts[i].line,
                            std::exchange(blanks, 0), separated});
        }
    }
    return rows;
}

}  // namespace warren
