#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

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

/// With a tilde for each symbol that is not ASCII.
std::string ascii_of(SymbolView text);

/// A whole number of up to three digits, also as spreadsheets and NumPy write it: `1.0`, `1E+00`.
std::optional<int> number_in_cell(SymbolView cell);

/// For one cell of a table: a character, a number, or a word such as `true`.
std::optional<Symbol> symbol_of_cell(SymbolView cell);

std::string name_of(SymbolView symbols);

/// The one symbol that a user means by an answer. `04` is two digits, and not the number 4.
std::optional<Symbol> symbol_named(std::string_view name);

template <typename Character>
constexpr bool is_one_of(Character character,
                         std::type_identity_t<std::basic_string_view<Character>> set) {
    return set.find(character) != set.npos;
}

template <typename Text>
constexpr bool consists_of(const Text& text,
                           std::basic_string_view<typename Text::value_type> set) {
    return text.find_first_not_of(set) == text.npos;
}

constexpr bool is_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

constexpr bool is_latin_letter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

constexpr bool is_chinese_character(char32_t character) {
    return character >= 0x4E00 && character <= 0x9FFF;
}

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

/// How many of the symbols are not spaces.
inline std::size_t ink_in(SymbolView text) {
    return text.size() - std::ranges::count(text, ' ');
}

SymbolView stripped(SymbolView text, SymbolView unwanted);

}  // namespace warren
