#include <algorithm>

#include "reading/sheet.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

/// Knows as much syntax as C, Java, Python, MATLAB and JSON share: brackets, strings, comments.
class SourceScanner {
public:
    explicit SourceScanner(std::string_view text) : text_(text) {}

    std::vector<Row> scan(Progress& progress) {
        Ticker ticker(progress, text_.size());
        for (; at_ < text_.size() && rows_.size() <= most_lines; ++at_) {
            ticker.tick(at_);
            const char c = text_[at_];
            if (c == '\n') ++line_;
            if (c == ' ' || c == '\t' || c == '\r' || c == '\n' || skip_comment(c)) continue;
            if (c == '[' || c == '{' || c == '(') open(c);
            if (c == ']' || c == '}' || c == ')') close(c);
            if (c == '"' || c == '\'') take_string(c);
            previous_ = c;
        }
        // A list that never closes is kept, so that a row cut short is reported.
        at_ = std::min(at_, text_.size());
        if (list_) close(']');
        return std::move(rows_);
    }

private:
    /// The innermost open bracket, while nothing has opened inside it.
    struct List {
        std::size_t begin;
        int line;
        char bracket;
        bool is_item;  ///< One of several lists, and so one row however many lines it takes.
        bool is_subscript;
    };

    bool skip_comment(char c) {
        if (c != '/' && c != '#' && c != '%') return false;
        const std::string_view rest = text_.substr(at_);
        const bool is_block = rest.starts_with("/*");
        const bool may_be_tile = list_ && previous_ != list_->bracket;
        const bool is_remark = !may_be_tile && rest.size() > 2 && rest[1] == ' ' && rest[2] != c;
        if (!is_block && !rest.starts_with("//") && (c == '/' || !is_remark)) return false;
        const std::size_t end = is_block ? rest.find("*/") : rest.find_first_of("\r\n");
        const std::string_view comment = rest.substr(0, end);
        line_ += static_cast<int>(std::ranges::count(comment, '\n'));
        at_ += comment.size() - 1 + (is_block ? 2 : 0);
        return true;
    }

    void open(char bracket) {
        if (list_ && list_->bracket != '(') parted_ = true;
        const char touching = at_ > 0 ? text_[at_ - 1] : ' ';
        const bool is_subscript =
            bracket == '[' && (is_latin_letter(touching) || is_digit(touching) ||
                               (touching == ']' && after_subscript_));
        list_ = List{at_ + 1, line_, bracket, is_one_of(previous_, "[]{},"), is_subscript};
    }

    void close(char bracket) {
        const auto list = std::exchange(list_, std::nullopt);
        after_subscript_ = list && list->is_subscript;
        if (!list && bracket != ')') parted_ = true;
        if (!list || list->is_subscript) return;
        const std::string_view content = text_.substr(list->begin, at_ - list->begin);
        if (list->is_item) return add({content, list->line});
        for (LineReader lines(content); const auto line = lines.next();) {
            // In `[1 0; 0 1]`, a semicolon ends a row.
            const std::string_view first = line->text.substr(0, line->text.find(';'));
            const bool has_cells = is_one_of(' ', first) || is_one_of(',', first);
            add_pieces({line->text, list->line + line->number - 1}, has_cells ? ";" : "\n");
        }
    }

    void take_string(char quote) {
        const std::size_t end = text_.find_first_of(quote == '"' ? "\"\n" : "'\n", at_ + 1);
        if (end == std::string_view::npos || text_[end] != quote) return;
        std::string_view content = text_.substr(at_ + 1, end - at_ - 1);
        at_ = end;
        // A string such as "#" or "true" is one cell of a list, but "101" is a row.
        constexpr std::size_t longest_cell = 6;
        const bool is_cell = content.size() <= longest_cell && symbol_of_cell(symbols_in(content));
        if (is_cell && (content.size() <= 1 || !consists_of(content, "01"))) return;
        if (list_ && list_->bracket != '(') parted_ = true;
        list_.reset();
        add_pieces({content, line_}, "\\n");
    }

    void add_pieces(Line line, std::string_view separator) {
        for (std::string_view rest = line.text; !rest.empty() && rows_.size() <= most_lines;) {
            const std::string_view piece = rest.substr(0, rest.find(separator));
            add({piece, line.number});
            rest.remove_prefix(std::min(piece.size() + separator.size(), rest.size()));
        }
    }

    void add(Line line) {
        if (consists_of(line.text, " \t\r\n")) return;
        rows_.push_back({line, std::exchange(parted_, false) ? unbridgeable_gap : 0});
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
    char previous_ = ' ';
    std::optional<List> list_;
    bool parted_ = false;
    bool after_subscript_ = false;
    std::vector<Row> rows_;
};

}  // namespace

std::vector<Row> rows_in_source(std::string_view text, Progress& progress) {
    const auto occurs = [&](char c) { return is_one_of(c, text); };
    if (std::ranges::none_of(std::string_view("[{(\"'"), occurs)) return {};
    return SourceScanner(text).scan(progress);
}

}  // namespace warren
