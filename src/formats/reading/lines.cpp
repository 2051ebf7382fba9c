#include "reading/lines.hpp"

#include <algorithm>
#include <span>

#include "warren/base/strings.hpp"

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
    if (text.substr(end).starts_with(".0,")) end += 2;  // A spreadsheet's whole number.
    if (end < text.size() && is_one_of(text[end], ":.)|\"")) ++end;
    if (end < text.size() && is_one_of(text[end], " \t,;")) ++end;
    if (!label || end == digits_end || end == text.size()) return std::nullopt;
    return NumberedLine{*label, end};
}

/// Numbers that count up from line to line are labels.
void drop_line_labels(std::span<Line> lines) {
    constexpr std::size_t sure_run = 6;    // No rows of a maze count up for so long.
    constexpr std::size_t likely_run = 4;  // It will do if it is most of a short text.
    const std::size_t shortest_run = std::clamp(lines.size() / 2 + 1, likely_run, sure_run);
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

/// A table may begin some columns into a spreadsheet.
void drop_empty_columns(std::span<Line> lines) {
    for (const char separator : {',', ';'}) {
        std::size_t empty = std::string_view::npos;
        for (const Line& line : lines) {
            if (empty > 0 && is_one_of(separator, line.text))
                empty = std::min(empty, line.text.find_first_not_of(separator));
        }
        for (Line& line : lines) {
            if (line.text.starts_with(separator)) line.text.remove_prefix(empty);
        }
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

LineReader::LineReader(std::string_view text, Progress& progress)
    : rest_(text), length_(text.size()), progress_(progress) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<Line> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    progress_.report(length_ - rest_.size(), length_);
    return Line{take_line(rest_), ++number_};
}

std::vector<Line> content_lines(std::string_view text, Progress& progress) {
    std::vector<Line> lines;
    LineReader reader(text, progress);
    for (auto line = reader.next(); line && lines.size() <= most_lines; line = reader.next()) {
        if (!is_blank(*line)) lines.push_back(*line);
    }
    drop_empty_columns(lines);
    drop_line_labels(lines);
    drop_long_quotes(lines);
    return lines;
}

std::string with_plain_spaces(std::string_view line) {
    std::string plain;
    while (!line.empty()) {
        const bool is_space = line.starts_with(unbreakable_space);
        plain += is_space ? ' ' : line.front();
        line.remove_prefix(is_space ? unbreakable_space.size() : 1);
    }
    return plain;
}

std::string without_cells(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    for (bool is_quoted = false; !line.empty(); line.remove_prefix(1)) {
        if (is_quoted && line.starts_with("\"\"")) {
            cells.back() += '"';
            line.remove_prefix(1);
        } else if (line.front() == '"' && (is_quoted || cells.back().empty())) {
            is_quoted = !is_quoted;
        } else if (line.front() == separator && !is_quoted) {
            cells.emplace_back();
        } else {
            cells.back() += line.front();
        }
    }
    const bool are_tiles =
        std::ranges::all_of(cells, [](const std::string& cell) { return cell.size() <= 1; });
    std::string typed;
    for (const std::string& cell : cells) {
        const bool was_split = !are_tiles && !cell.empty() && !typed.empty() && typed.back() != ':';
        if (was_split) typed += separator;
        typed += are_tiles && cell.empty() ? " " : cell;
    }
    return typed;
}

std::vector<int> numbers_in(std::string_view text) {
    constexpr std::size_t most_numbers = 8;    // More are a row, not a size, a position or a cell.
    constexpr std::size_t longest_text = 400;  // Without a spreadsheet's padding, they fit in less.
    text = text.substr(0, text.find_last_not_of(" \t,;") + 1);
    if (text.size() > longest_text) return {};
    const Symbols symbols = symbols_in(text);
    std::vector<int> numbers;
    for (SymbolView rest = symbols;;) {
        rest = stripped(rest, u" \t,;:=|()[]{}\"'x×*/");
        if (rest.empty()) return numbers;
        const std::string digits =
            ascii_of({rest.begin(), std::ranges::find_if_not(rest, is_digit)});
        const auto number = parse_number<int>(digits);
        if (!number || numbers.size() == most_numbers) return {};
        numbers.push_back(*number);
        rest.remove_prefix(digits.size());
        const bool has_no_fraction =
            rest == u".0" || (rest.starts_with(u".0") && !is_digit(rest[2]));
        if (has_no_fraction) rest.remove_prefix(2);
    }
}

}  // namespace warren
