#include "reading/symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "warren/base/strings.hpp"

namespace warren {
namespace {

constexpr Symbol first_emoji_symbol = emoji_symbol(0x1F000);
constexpr Symbol last_emoji_symbol = emoji_symbol(0x1FFFF);
constexpr int largest_cell_number = 999;

/// Numbers of several digits take the codes of UTF-16's surrogates, on either side of this one.
constexpr Symbol number_zero_symbol = 0xD800 + largest_cell_number;

constexpr std::array<std::string_view, 2> words_for_one{"true", "wall"};
constexpr std::array<std::string_view, 6> words_for_zero{"false", "path",  "open",
                                                         "floor", "empty", "road"};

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

}  // namespace

Symbols symbols_in(std::string_view text) {
    constexpr char end_of_file = '\x1A';
    Symbols symbols(text.size(), ' ');
    std::size_t count = 0;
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

std::string ascii_of(SymbolView text) {
    std::string ascii;
    for (const Symbol symbol : text) ascii += static_cast<char>(std::min(symbol, u'~'));
    return ascii;
}

std::optional<int> number_in_cell(SymbolView cell) {
    // In 10E0, the E is an exit and no exponent.
    if (!consists_of(cell, is_one_of(u'+', cell) ? u"-0123456789.eE+" : u"-0123456789.")) return {};
    const auto number = cell.starts_with('.') ? std::nullopt : parse_number<double>(ascii_of(cell));
    if (!number || std::abs(*number) > largest_cell_number || *number != std::floor(*number))
        return {};
    return static_cast<int>(*number);
}

std::optional<Symbol> symbol_of_cell(SymbolView cell) {
    if (cell.size() <= 1) return cell.empty() ? u' ' : cell[0];
    if (const auto number = number_in_cell(cell)) {
        return static_cast<Symbol>(*number +
                                   (*number >= 0 && *number <= 9 ? u'0' : number_zero_symbol));
    }
    const std::string word = lower_case(ascii_of(cell));
    if (std::ranges::count(words_for_one, word) > 0) return u'1';
    if (std::ranges::count(words_for_zero, word) > 0) return u'0';
    return std::nullopt;
}

std::string name_of(SymbolView symbols) {
    std::string name;
    for (const Symbol symbol : symbols) {
        const bool is_emoji = symbol >= first_emoji_symbol && symbol <= last_emoji_symbol;
        if (symbol >= 0xD800 && symbol < unnamed_symbol) {
            name += std::to_string(symbol - number_zero_symbol);
        } else if (symbol == unnamed_symbol || symbol < ' ') {
            name += "…";
        } else {
            name += to_utf8(is_emoji ? symbol - first_emoji_symbol + 0x1F000 : symbol);
        }
    }
    return name;
}

std::optional<Symbol> symbol_named(std::string_view name) {
    const Symbols typed = symbols_in(name);
    const bool is_padded = typed.size() > 1 && typed[0] == '0' && is_digit(typed[1]);
    return is_padded ? std::nullopt : symbol_of_cell(typed);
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
