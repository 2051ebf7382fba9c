#include "reading/symbols.hpp"

#include <algorithm>
#include <array>

#include "reading/lines.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

constexpr Symbol first_emoji_symbol = emoji_symbol(0x1F000);
constexpr Symbol last_emoji_symbol = emoji_symbol(0x1FFFF);
constexpr Symbol number_zero_symbol = 0xD800 + 999;
constexpr int largest_cell_number = 999;

constexpr std::array<SymbolView, 2> words_for_one{u"TRUE", u"WALL"};
constexpr std::array<SymbolView, 6> words_for_zero{u"FALSE", u"PATH",  u"OPEN",
                                                   u"FLOOR", u"EMPTY", u"ROAD"};

Symbol symbol_of_character(char32_t c) {
    c = half_width(c);
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A)) return ' ';
    if (c == U'、') return ',';
    if (is_one_of(c, U"“”‘’")) return '"';
    if (is_one_of(c, U"【】")) return c == U'【' ? '[' : ']';
    if (c >= 0x1F000 && c <= 0x1FFFF) return emoji_symbol(c);
    if (c > 0xFFFF || (c >= 0xD800 && c <= last_emoji_symbol)) return unnamed_symbol;
    return static_cast<Symbol>(c);
}

bool spells(SymbolView cell, SymbolView capitals) {
    return std::ranges::equal(cell, capitals, {}, upper_case);
}

}  // namespace

Symbols symbols_in(std::string_view text) {
    constexpr char end_of_file = '\x1A';
    const auto is_plain = [](unsigned char byte) { return byte < 0x80 && byte != end_of_file; };
    Symbols symbols(text.size(), ' ');
    std::size_t count = std::ranges::find_if_not(text, is_plain) - text.begin();
    std::copy_n(text.begin(), count, symbols.begin());
    text.remove_prefix(count);
    while (!text.empty()) {
        if (static_cast<unsigned char>(text.front()) < 0x80) {
            if (text.front() != end_of_file) symbols[count++] = static_cast<Symbol>(text.front());
            text.remove_prefix(1);
        } else if (const char32_t c = take_character(text);
                   !is_one_of(c, U"\uFE0E\uFE0F\uFEFF\u200B")) {
            symbols[count++] = symbol_of_character(c);
        }
    }
    symbols.resize(count);
    return symbols;
}

std::optional<Symbol> symbol_of_cell(SymbolView cell) {
    if (cell.size() <= 1) return cell.empty() ? u' ' : cell[0];
    const auto is_word = [&](SymbolView word) { return spells(cell, word); };
    if (std::ranges::any_of(words_for_one, is_word)) return u'1';
    if (std::ranges::any_of(words_for_zero, is_word)) return u'0';

    const int sign = cell.starts_with('-') ? -1 : 1;
    if (sign < 0) cell.remove_prefix(1);
    if (cell.ends_with(u"e+00") || cell.ends_with(u"E+00")) cell.remove_suffix(4);
    const SymbolView whole = cell.substr(0, cell.find('.'));
    if (whole.empty() || cell.find_first_not_of('0', whole.size() + 1) != SymbolView::npos) {
        return std::nullopt;
    }
    int number = 0;
    for (const Symbol digit : whole) {
        number = number * 10 + (digit - '0');
        if (!is_digit(digit) || number > largest_cell_number) return std::nullopt;
    }
    number *= sign;
    return static_cast<Symbol>(number + (number >= 0 && number <= 9 ? u'0' : number_zero_symbol));
}

std::string name_of(Symbol symbol) {
    if (symbol == unnamed_symbol || symbol < ' ') return "…";
    if (symbol >= 0xD800 && symbol < unnamed_symbol) {
        return std::to_string(symbol - number_zero_symbol);
    }
    const bool is_emoji = symbol >= first_emoji_symbol && symbol <= last_emoji_symbol;
    return to_utf8(is_emoji ? symbol - first_emoji_symbol + 0x1F000 : symbol);
}

bool is_usual_wall(Symbol symbol) {
    return is_one_of(symbol, u"#*%@Xx█▉▓■◼⬛墙") || symbol == emoji_symbol(U'🧱');
}

bool is_usual_floor(Symbol symbol) {
    return is_one_of(symbol, u" .·⬜◻");
}

bool is_marker(Symbol symbol) {
    return is_one_of(upper_case(symbol), u"SEFGTABP23起终入出") || symbol == emoji_symbol(U'🚩') ||
           symbol == emoji_symbol(U'🏁');
}

SymbolView stripped(SymbolView text, SymbolView unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

}  // namespace warren
