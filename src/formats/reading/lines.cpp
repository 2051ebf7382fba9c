#include "reading/lines.hpp"

#include <algorithm>

#include "warren/base/strings.hpp"
#include "warren/maze/grid.hpp"

namespace warren {

LineReader::LineReader(std::string_view text) : rest_(text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<Line> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
    const Line line{{rest_.begin(), end}, ++number_};
    rest_.remove_prefix(line.text.size());
    if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    return line;
}

Failure<Message> fail_too_large() {
    return fail("read.too_large"_text, max_side);
}

std::vector<int> numbers_in(std::string_view text) {
    constexpr std::size_t most_numbers = 8;
    std::vector<int> numbers;
    for (;;) {
        const std::size_t first = text.find_first_not_of(" \t,;:=|()[]{}\"'x*/");
        if (first == std::string_view::npos) return numbers;
        text.remove_prefix(first);
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        const auto number = parse_number<int>(digits);
        if (!number || numbers.size() == most_numbers) return {};
        numbers.push_back(*number);
        text.remove_prefix(digits.size());
    }
}

}  // namespace warren
