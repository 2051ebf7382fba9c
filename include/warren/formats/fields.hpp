#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "warren/base/strings.hpp"
#include "warren/formats/document.hpp"
#include "warren/rules/games.hpp"

namespace warren {

/// As JSON spells a string, which keeps any text on one line.
std::string quoted_text(std::string_view text);

inline constexpr std::array<std::string_view, 2> language_tags{"en", "zh"};

// An enumeration is stored by name, through an overload of names_of().
constexpr const auto& names_of(Language) {
    return language_tags;
}
inline const auto& names_of(Mode) {
    return mode_names();
}
constexpr const auto& names_of(Algorithm) {
    return algorithm_names;
}
constexpr const auto& names_of(Difficulty) {
    return difficulty_names;
}
constexpr const auto& names_of(Opponent) {
    return opponent_names;
}
constexpr const auto& names_of(View) {
    return view_names;
}
constexpr const auto& names_of(CellShape) {
    return shape_names;
}
constexpr const auto& names_of(StockOutline) {
    return outline_names;
}

/// Writes the `key value...` lines of one section of a document. It is called as FieldReader is,
/// so one function template lists a type's fields for both.
class FieldWriter {
public:
    template <typename Value>
    void operator()(std::string_view key, const Value& value) {
        text_ += key;
        put(value);
        text_ += '\n';
    }

    template <typename Value>
    void operator()(std::string_view key, const std::optional<Value>& value) {
        if (value) (*this)(key, *value);
    }

    void begin_section(std::string_view name) { text_.append("\n[").append(name).append("]\n"); }

    /// The lines of a map file, each behind a `|`.
    void embed(const Map& map);

    std::string take_text() { return std::move(text_); }

private:
    void put(std::string_view word);
    void put(const std::string& text) { put(std::string_view(quoted_text(text))); }
    void put(bool flag) { put(std::string_view(flag ? "yes" : "no")); }
    void put(Point point);
    void put(Size size) { put(Point{size.width, size.height}); }
    void put(std::integral auto number) { put(std::string_view(std::to_string(number))); }

    template <typename Enum>
    std::enable_if_t<std::is_enum_v<Enum>> put(Enum value) {
        put(name_in(names_of(value), value));
    }

    template <typename Value>
    void put(const std::vector<Value>& values) {
        for (const Value& value : values) put(value);
    }

    void put(const std::map<std::string, std::string>& pairs);

    std::string text_;
};

/// Reads what FieldWriter wrote, in any order. A missing field leaves its value as it is.
class FieldReader {
public:
    explicit FieldReader(const Section& section);

    template <typename Value>
    void operator()(std::string_view key, Value& value) {
        auto field = fields_.extract(std::string(key));
        if (field.empty()) return;
        rest_ = field.mapped().value;
        if (!take(value) || !rest_.empty()) refuse(field.mapped().line);
    }

    /// Null if the section holds none.
    Result<std::shared_ptr<const Map>> embedded_map() const;

    /// Names the first line that was unreadable, repeated or never asked for.
    Status finish();

private:
    struct Field {
        std::string_view value;
        int line;
    };

    void refuse(int line);
    std::string_view take_word();

    bool take(std::string_view& all);
    bool take(std::string& text);
    bool take(bool& flag);
    bool take(Point& point) { return take(point.x) && take(point.y); }
    bool take(Size& size) { return take(size.width) && take(size.height); }
    bool take(int& count);
    bool take(std::int64_t& count);
    bool take(std::uint32_t& number);
    bool take(std::map<std::string, std::string>& pairs);

    template <typename Enum>
    std::enable_if_t<std::is_enum_v<Enum>, bool> take(Enum& value) {
        return store(enum_named<Enum>(names_of(value), take_word()), value);
    }

    template <typename Value>
    bool take(std::optional<Value>& value) {
        return take(value.emplace());
    }

    template <typename Value>
    bool take(std::vector<Value>& values) {
        while (!rest_.empty()) {
            if (!take(values.emplace_back())) return false;
        }
        return true;
    }

    template <typename Value>
    static bool store(const std::optional<Value>& read, Value& value) {
        if (read) value = *read;
        return read.has_value();
    }

    std::string_view body_;
    std::map<std::string, Field> fields_;
    std::string_view rest_;  ///< What is left of the value being read.
    std::optional<int> bad_line_;
};

}  // namespace warren
