#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"

namespace warren {

/// How far down a file its signature or header may be.
inline constexpr int most_lines_above = 40;

/// Text with more lines than this, blank ones aside, holds no grid within the size limit.
inline constexpr std::size_t most_lines = 40'000;

struct Line {
    std::string_view text;
    int number = 0;  ///< From 1, as an editor counts.
};

/// Takes text apart at LF, CRLF or CR.
class LineReader {
public:
    explicit LineReader(std::string_view text);

    std::optional<Line> next();
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    int number_ = 0;
};

/// The lines that are not blank, without line numbers or the quotes of a string of many lines.
Result<std::vector<Line>> content_lines(std::string_view text, Progress& progress);

template <typename... Arguments>
Failure<Message> fail_at(int line, TextId id, Arguments&&... arguments) {
    return fail("read.at_line"_text, line, Message(id, std::forward<Arguments>(arguments)...));
}

Failure<Message> fail_too_large();

constexpr bool is_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

constexpr bool is_latin_letter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

template <typename Character>
constexpr bool is_one_of(Character character, const Character* set) {
    return std::basic_string_view(set).find(character) != std::string_view::npos;
}

/// The whole numbers of a short text that holds only them and punctuation; otherwise none.
std::vector<int> numbers_in(std::string_view text);

}  // namespace warren
