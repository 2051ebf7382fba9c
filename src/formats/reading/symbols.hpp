#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace warren {

/// What stands on one tile of a text: a character or a small number. A character of Unicode's
/// first plane is itself, and emoji and numbers take codes that no such character uses.
using Symbol = char16_t;
using Symbols = std::u16string;
using SymbolView = std::u16string_view;

inline constexpr Symbol unnamed_symbol = 0xDFFF;  ///< Whatever has no code of its own.
inline constexpr Symbol undecoded_symbol = 0xFFFD;

constexpr Symbol emoji_symbol(char32_t emoji) {
    return static_cast<Symbol>(emoji - 0x1F000 + 0xE000);
}

/// Full-width forms become their ASCII twins, and invisible characters are dropped.
Symbols symbols_in(std::string_view text);

/// For one cell of a table: a character, a whole number (also as `1.0`), or a word such as `true`.
std::optional<Symbol> symbol_of_cell(SymbolView cell);

std::string name_of(Symbol symbol);

constexpr Symbol upper_case(Symbol symbol) {
    return symbol >= 'a' && symbol <= 'z' ? static_cast<Symbol>(symbol - 'a' + 'A') : symbol;
}

constexpr bool is_box_drawing(Symbol symbol) {
    return symbol >= 0x2500 && symbol <= 0x257F;
}

bool is_usual_wall(Symbol symbol);
bool is_usual_floor(Symbol symbol);

/// Whether it can mark a start or a goal.
bool is_marker(Symbol symbol);

SymbolView stripped(SymbolView text, SymbolView unwanted);

}  // namespace warren
