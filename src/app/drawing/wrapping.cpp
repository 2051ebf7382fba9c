#include "drawing/wrapping.hpp"

#include <utility>

#include "warren/base/strings.hpp"

namespace warren {
namespace {

bool may_break_between(char32_t before, char32_t after) {
    constexpr char32_t first_ideographic = 0x2E80;
    constexpr std::u32string_view closing = U"，。、：；！？）”…";
    constexpr std::u32string_view opening = U"（“";
    if (closing.find(after) != closing.npos || opening.find(before) != opening.npos) return false;
    return after == ' ' || before >= first_ideographic || after >= first_ideographic;
}

/// The length in bytes of the first line; at least one character.
std::size_t first_line_length(std::string_view text, const TextFits& fits) {
    std::size_t at_break = 0;
    std::string_view rest = text;
    for (char32_t before = take_character(rest);;) {
        const std::size_t length = text.size() - rest.size();
        if (!rest.empty()) {
            const char32_t after = take_character(rest);
            if (!may_break_between(std::exchange(before, after), after)) continue;
        }
        if (!fits(text.substr(0, length))) break;
        at_break = length;
        if (length == text.size()) break;
    }
    if (at_break > 0) return at_break;

    rest = text;
    do {
        take_character(rest);
        if (at_break > 0 && !fits(text.substr(0, text.size() - rest.size()))) break;
        at_break = text.size() - rest.size();
    } while (!rest.empty());
    return at_break;
}

}  // namespace

std::vector<std::string_view> wrap_text(std::string_view text, const TextFits& fits) {
    std::vector<std::string_view> lines;
    for (std::string_view paragraph : split(text, '\n')) {
        do {
            const std::size_t length = paragraph.empty() ? 0 : first_line_length(paragraph, fits);
            lines.push_back(paragraph.substr(0, length));
            paragraph = trimmed(paragraph.substr(length));
        } while (!paragraph.empty());
    }
    return lines;
}

std::string with_ellipsis(std::string_view text, const TextFits& fits) {
    std::string kept = "…";
    for (std::string_view rest = text; !rest.empty();) {
        take_character(rest);
        std::string longer = std::string(text.substr(0, text.size() - rest.size())) + "…";
        if (!fits(longer)) break;
        kept = std::move(longer);
    }
    return kept;
}

}  // namespace warren
