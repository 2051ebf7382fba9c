#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reading/symbols.hpp"
#include "warren/base/progress.hpp"

namespace warren {

/// How far down a file its signature or header may be: a screenful of title and remarks.
inline constexpr int most_lines_above = 40;

/// Room for the tallest drawing, at two lines a row of tiles, and for text around it.
inline constexpr std::size_t most_lines = 40'000;

struct Line {
    std::string_view text;
    int number = 0;  ///< From 1, as an editor counts.
};

/// Takes text apart at LF, CRLF or CR.
class LineReader {
public:
    explicit LineReader(std::string_view text, Progress& progress = Progress::unwatched());

    std::optional<Line> next();

private:
    std::string_view rest_;
    std::size_t length_;
    Progress& progress_;
    int number_ = 0;
};

inline bool is_blank(Line line) {
    return consists_of(line.text, " \t,;");
}

/// The lines that are not blank, without line numbers or the quotes of a string of many lines.
/// It stops at the first line past most_lines.
std::vector<Line> content_lines(std::string_view text, Progress& progress);

inline constexpr std::string_view unbreakable_space = "\xC2\xA0";

/// Web pages keep a run of spaces by making them unbreakable.
std::string with_plain_spaces(std::string_view line);

/// A line that a spreadsheet saved, as it was typed. Cells of one character are joined as tiles.
std::string without_cells(std::string_view line, char separator);

/// The whole numbers of a short text that holds only them and punctuation; otherwise none.
std::vector<int> numbers_in(std::string_view text);

}  // namespace warren
