#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// Without spaces, tabs and line ends at either side.
std::string_view trimmed(std::string_view text);

/// Splits at each separator, and keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Removes and returns the first line, which ends at LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Changes only the letters A to Z.
std::string lower_case(std::string_view text);

/// Removes and returns the first character of non-empty UTF-8 text. A broken one is U+FFFD.
char32_t take_character(std::string_view& text);

std::string to_utf8(char32_t character);

/// Replaces broken sequences, and control characters other than tab and line feed, with U+FFFD.
std::string printable(std::string_view text);

/// The ASCII character for one of the full-width forms that a Chinese input method types.
constexpr char32_t half_width(char32_t character) {
    if (character == U'\u3000') return U' ';
    return character >= U'！' && character <= U'～' ? character - U'！' + U'!' : character;
}

/// The number that the whole text spells, if it fits the type.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end) return std::nullopt;
    return number;
}

/// The enumerator whose place in `names` holds `name`, in any letter case.
template <typename Enum, typename Names>
std::optional<Enum> enum_named(const Names& names, std::string_view name) {
    const std::string wanted = lower_case(name);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == wanted) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

/// Whether the value is a valid index into a table that has an entry for each enumerator.
template <typename Enum, typename Table>
bool is_listed(Enum value, const Table& table) {
    return static_cast<std::size_t>(value) < table.size();
}

template <typename Enum, typename Names>
std::string_view name_in(const Names& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

}  // namespace warren
