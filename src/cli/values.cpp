#include "values.hpp"

#include <limits>

namespace warren {
namespace {

/// Two numbers with one of the separators between them.
std::optional<Point> parse_pair(std::string_view text,
                                std::initializer_list<std::string_view> separators) {
    for (const std::string_view separator : separators) {
        const std::size_t at = text.find(separator);
        if (at == std::string_view::npos) continue;
        const auto first = parse_number<int>(trimmed(text.substr(0, at)));
        const auto second = parse_number<int>(trimmed(text.substr(at + separator.size())));
        if (first && second) return Point{*first, *second};
    }
    return std::nullopt;
}

}  // namespace

Status read_value(std::string_view text, std::string& value) {
    if (text.empty()) return fail("cli.expect_text"_text);
    value = text;
    return {};
}

Status read_value(std::string_view text, int& value, int least, int most) {
    const auto number = parse_number<int>(trimmed(text));
    if (!number || *number < least || *number > most) {
        return fail("cli.expect_number"_text, least, most);
    }
    value = *number;
    return {};
}

Status read_value(std::string_view text, std::uint32_t& value) {
    const auto number = parse_number<std::uint32_t>(trimmed(text));
    if (!number)
        return fail("cli.expect_number"_text, 0, std::numeric_limits<std::uint32_t>::max());
    value = *number;
    return {};
}

Status read_value(std::string_view text, EndChoice& value) {
    const bool is_pixel = lower_case(text).ends_with("px");
    const auto pair =
        parse_pair(text.substr(0, text.size() - (is_pixel ? 2 : 0)), {",", "，", "px,"});
    if (pair && pair->x >= 0 && pair->y >= 0) {
        value = is_pixel ? EndChoice(PicturePoint{*pair}) : *pair;
        return {};
    }
    // A symbol is one character, or a number in a table.
    std::string_view rest = text;
    if (!rest.empty()) take_character(rest);
    if (text.empty() || (!rest.empty() && !parse_number<int>(text)))
        return fail("cli.expect_end"_text);
    value = std::string(text);
    return {};
}

Status read_value(std::string_view text, Size& value) {
    const auto side = parse_number<int>(trimmed(text));
    const auto pair = side ? Point{*side, *side} : parse_pair(text, {"x", "X", "×", "*"});
    if (!pair) return fail("cli.expect_size"_text);
    value = {pair->x, pair->y};
    return {};
}

}  // namespace warren
