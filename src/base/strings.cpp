#include "warren/base/strings.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace warren {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return text.substr(0, 0);
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = text.find(separator);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return pieces;
        text.remove_prefix(end + 1);
    }
}

std::string_view take_line(std::string_view& text) {
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    const std::string_view line(text.begin(), std::find_if(text.begin(), text.end(), ends_line));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lowered;
}

char32_t take_character(std::string_view& text) {
    constexpr char32_t replacement = 0xFFFD;
    constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return replacement;

    char32_t character = lead & (0x7F >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement;
        character = character << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    const bool valid = character >= least_of_length[length] && character <= 0x10FFFF && !surrogate;
    return valid ? character : replacement;
}

std::string to_utf8(char32_t character) {
    if (character < 0x80) return {static_cast<char>(character)};
    const int length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    std::string bytes(length, '\0');
    for (int i = length - 1; i > 0; --i, character >>= 6) {
        bytes[i] = static_cast<char>(0x80 | (character & 0x3F));
    }
    bytes[0] = static_cast<char>(0xFF00 >> length | character);
    return bytes;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        shown += to_utf8(is_control && character != '\t' && character != '\n' ? 0xFFFD : character);
    }
    return shown;
}

}  // namespace warren
