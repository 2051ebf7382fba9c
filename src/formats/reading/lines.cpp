#include "reading/lines.hpp"

#include <algorithm>
#include <span>

#include "reading/symbols.hpp"
#include "warren/base/strings.hpp"
#include "warren/maze/grid.hpp"

namespace warren {
namespace {

struct NumberedLine {
    int label;
    std::size_t end;  ///< Of the label with its punctuation and one separator.
};

std::optional<NumberedLine> line_label(std::string_view text) {
    const std::size_t begin = std::min(text.find_first_not_of(" \t\""), text.size());
    std::size_t end = std::min(text.find_first_not_of("0123456789", begin), text.size());
    const auto label = parse_number<int>(text.substr(begin, end - begin));
    const std::size_t digits_end = end;
    if (end < text.size() && is_one_of(text[end], ":.)|\"")) ++end;
    if (end < text.size() && is_one_of(text[end], " \t,;")) ++end;
    if (!label || end == digits_end || end == text.size()) return std::nullopt;
    return NumberedLine{*label, end};
}

/// Numbers that count up for longer than any maze's digits could are labels.
void drop_line_labels(std::span<Line> lines) {
    const std::size_t shortest_run = std::clamp<std::size_t>(lines.size() / 2 + 1, 4, 6);
    for (std::size_t begin = 0; begin < lines.size();) {
        std::vector<NumberedLine> run;
        for (const Line& line : lines.subspan(begin)) {
            const auto label = line_label(line.text);
            if (!label || (!run.empty() && label->label - 1 != run.back().label)) break;
            run.push_back(*label);
        }
        for (std::size_t i = 0; run.size() >= shortest_run && i < run.size(); ++i) {
            // Labels of fewer digits may be padded on the right.
            std::string_view& text = lines[begin + i].text;
            const std::size_t content = text.find_first_not_of(' ', run[i].end);
            text.remove_prefix(std::max(run[i].end, std::min(content, run.back().end)));
        }
        begin += std::max<std::size_t>(run.size(), 1);
    }
}

/// Python's and JavaScript's strings of many lines may open and close on a row.
void drop_long_quotes(std::span<Line> lines) {
    for (const std::string_view quotes : {"\"\"\"", "'''", "`"}) {
        bool inside = false;
        for (Line& line : lines) {
            const std::size_t first = line.text.find(quotes);
            if (first == std::string_view::npos || first != line.text.rfind(quotes)) continue;
            line.text =
                inside ? line.text.substr(0, first) : line.text.substr(first + quotes.size());
            inside = !inside;
        }
    }
}

}  // namespace

LineReader::LineReader(std::string_view text) : rest_(text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<Line> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    return Line{take_line(rest_), ++number_};
}

Result<std::vector<Line>> content_lines(std::string_view text, Progress& progress) {
    std::vector<Line> lines;
    LineReader reader(text);
    while (const auto line = reader.next()) {
        progress.report(text.size() - reader.rest().size(), text.size());
        if (line->text.find_first_not_of(" \t,;") == std::string_view::npos) continue;
        if (lines.size() == most_lines) return fail_too_large();
        lines.push_back(*line);
    }
    drop_line_labels(lines);
    drop_long_quotes(lines);
    return lines;
}

Failure<Message> fail_too_large() {
    return fail("read.too_large"_text, max_side);
}

std::vector<int> numbers_in(std::string_view text) {
    constexpr std::size_t most_numbers = 8;
    constexpr std::size_t longest_text = 40'000;
    constexpr std::ptrdiff_t most_digits = 100;
    if (text.size() > longest_text ||
        std::ranges::count_if(text.substr(0, 1000), is_digit) > most_digits)
        return {};
    const Symbols symbols = symbols_in(text);
    std::vector<int> numbers;
    for (SymbolView rest = symbols;;) {
        rest = stripped(rest, u" \t,;:=|()[]{}\"'x×*/");
        if (rest.empty()) return numbers;
        std::string digits;
        for (; !rest.empty() && is_digit(rest[0]); rest.remove_prefix(1))
            digits += static_cast<char>(rest[0]);
        const auto number = parse_number<int>(digits);
        if (!number || numbers.size() == most_numbers) return {};
        numbers.push_back(*number);
        if (rest.starts_with(u".0") && (rest.size() == 2 || !is_digit(rest[2])))
            rest.remove_prefix(2);
    }
}

}  // namespace warren
