#include "warren/formats/fields.hpp"

#include <algorithm>
#include <charconv>

#include "warren/formats/map_file.hpp"

namespace warren {
namespace {

constexpr std::size_t max_fields = 100;

// Counts stop well short of their types' ends, so that play can add to them.
constexpr int max_count = 1'000'000'000;
constexpr std::int64_t max_long_count = 1'000'000'000'000;

constexpr std::string_view escaped_characters = "\"\\\n\r\t";
constexpr std::string_view escape_letters = "\"\\nrt";

/// What follows a backslash.
std::optional<char32_t> take_escape(std::string_view& text) {
    if (text.empty()) return std::nullopt;
    if (const std::size_t index = escape_letters.find(text[0]); index != std::string_view::npos) {
        text.remove_prefix(1);
        return escaped_characters[index];
    }
    if (text[0] != 'u' || text.size() < 5) return std::nullopt;
    std::uint16_t code = 0;
    if (std::from_chars(&text[1], text.data() + 5, code, 16).ptr != text.data() + 5) {
        return std::nullopt;
    }
    text.remove_prefix(5);
    if (code >= 0xD800 && code <= 0xDFFF) return std::nullopt;
    return code;
}

}  // namespace

std::string quoted_text(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const std::size_t escape = escaped_characters.find(text[0]);
        const char32_t character = take_character(text);
        if (escape != std::string_view::npos) {
            quoted += {'\\', escape_letters[escape]};
        } else if (character < ' ') {
            quoted += character < 16 ? "\\u000" : "\\u001";
            quoted += "0123456789abcdef"[character % 16];
        } else {
            quoted += to_utf8(character);
        }
    }
    return quoted + '"';
}

void FieldWriter::embed(const Map& map) {
    const std::string file = write_map(map);
    text_.reserve(text_.size() + file.size() + 2 * (map.grid.height() + max_fields));
    for (std::string_view rest = file; !rest.empty();) {
        text_.append("| ").append(take_trimmed_line(rest)).append("\n");
    }
}

void FieldWriter::put(std::string_view word) {
    if (!word.empty()) text_.append(" ").append(word);
}

void FieldWriter::put(Point point) {
    put(point.x);
    put(point.y);
}

void FieldWriter::put(const std::map<std::string, std::string>& pairs) {
    for (const auto& [key, value] : pairs) {
        put(key);
        put(value);
    }
}

FieldReader::FieldReader(const Section& section) : body_(section.body) {
    std::string_view lines = body_;
    for (int line = section.first_line; !lines.empty() && !bad_line_; ++line) {
        rest_ = take_trimmed_line(lines);
        if (rest_.empty() || rest_.starts_with('|')) continue;
        const std::string key = lower_case(take_word());
        if (!fields_.emplace(key, Field{rest_, line}).second || fields_.size() > max_fields) {
            refuse(line);
        }
    }
}

Result<std::shared_ptr<const Map>> FieldReader::embedded_map() const {
    std::string file;
    for (std::string_view lines = body_; !lines.empty();) {
        const std::string_view line = take_trimmed_line(lines);
        if (!line.starts_with('|')) continue;
        if (file.empty()) file.reserve(line.size() + lines.size());
        file.append(trimmed(line.substr(1))).append("\n");
    }
    if (file.empty()) return {};
    auto map = read_map(file);
    if (!map) return fail("document.bad_map"_text, map.error());
    return {std::make_shared<const Map>(std::move(*map))};
}

Status FieldReader::finish() {
    for (const auto& [key, field] : fields_) refuse(field.line);
    if (bad_line_) return fail("document.bad_line"_text, *bad_line_);
    return {};
}

void FieldReader::refuse(int line) {
    bad_line_ = std::min(line, bad_line_.value_or(line));
}

std::string_view FieldReader::take_word() {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
    rest_ = trimmed(rest_.substr(word.size()));
    return word;
}

bool FieldReader::take(std::string_view& all) {
    all = std::exchange(rest_, {});
    return true;
}

bool FieldReader::take(std::string& text) {
    if (!rest_.starts_with('"')) return false;
    rest_.remove_prefix(1);
    text.clear();
    while (!rest_.empty() && !rest_.starts_with('"')) {
        std::optional<char32_t> character = take_character(rest_);
        if (character == U'\\') character = take_escape(rest_);
        if (!character) return false;
        text += to_utf8(*character);
    }
    return take_word() == "\"";
}

bool FieldReader::take(bool& flag) {
    const std::string word = lower_case(take_word());
    flag = word == "yes";
    return flag || word == "no";
}

bool FieldReader::take(int& count) {
    return store(parse_number<int>(take_word()), count) && count >= 0 && count <= max_count;
}

bool FieldReader::take(std::int64_t& count) {
    return store(parse_number<std::int64_t>(take_word()), count) && count >= 0 &&
           count <= max_long_count;
}

bool FieldReader::take(std::uint32_t& number) {
    return store(parse_number<std::uint32_t>(take_word()), number);
}

bool FieldReader::take(std::map<std::string, std::string>& pairs) {
    for (std::string key; !rest_.empty();) {
        if (!take(key) || !take(pairs[key])) return false;
    }
    return true;
}

}  // namespace warren
