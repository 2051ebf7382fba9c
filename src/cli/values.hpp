#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "warren/formats/fields.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/maze/search.hpp"
#include "warren/paper/book.hpp"

namespace warren {

constexpr const auto& names_of(Search) {
    return search_names;
}
constexpr const auto& names_of(PaperSize) {
    return paper_names;
}
constexpr const auto& names_of(LineWeight) {
    return line_weight_names;
}

// Each reads a flag's value. An error says what was expected, and the caller names the flag.

Status read_value(std::string_view text, std::string& value);
Status read_value(std::string_view text, int& value, int least, int most);
Status read_value(std::string_view text, std::uint32_t& value);
Status read_value(std::string_view text, Size& value);
Status read_value(std::string_view text, EndChoice& value);

template <typename Enum>
std::string names_listed() {
    std::string list;
    for (const std::string_view name : names_of(Enum{})) list.append(", ").append(name);
    return list.substr(2);
}

template <typename Enum>
std::enable_if_t<std::is_enum_v<Enum>, Status> read_value(std::string_view text, Enum& value) {
    const auto named = enum_named<Enum>(names_of(value), trimmed(text));
    if (!named) return fail("cli.expect_name"_text, names_listed<Enum>());
    value = *named;
    return {};
}

template <typename Value>
Status read_value(std::string_view text, std::optional<Value>& value) {
    return read_value(text, value.emplace());
}

}  // namespace warren
