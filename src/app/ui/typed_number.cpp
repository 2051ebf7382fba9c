#include "ui/typed_number.hpp"

#include "warren/base/strings.hpp"

namespace warren {

std::string plainly_typed(std::string_view text) {
    std::string plain;
    while (!text.empty()) plain += to_utf8(half_width(take_character(text)));
    return std::string(trimmed(plain));
}

std::optional<std::uint64_t> typed_number(std::string_view text) {
    const std::string plain = plainly_typed(text);
    std::string digits;
    for (const std::string_view group : split(plain, ',')) {
        if (group.empty() || (!digits.empty() && group.size() != 3)) return std::nullopt;
        digits += group;
    }
    return parse_number<std::uint64_t>(digits);
}

}  // namespace warren
