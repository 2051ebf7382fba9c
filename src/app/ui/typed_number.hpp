#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "warren/base/result.hpp"

namespace warren {

/// With an input method's full-width forms made plain, and no spaces round it.
std::string plainly_typed(std::string_view text);

/// A whole number as people type it: in full-width digits too, with spaces round it, and with or
/// without commas between the thousands.
std::optional<std::uint64_t> typed_number(std::string_view text);

/// The error names the field and its range.
template <typename Number>
Result<Number> typed_in_range(TextId field, std::string_view text, Number least, Number most) {
    const auto number = typed_number(text);
    if (!number || std::cmp_less(*number, least) || std::cmp_greater(*number, most)) {
        return fail("custom.not_in_range"_text, field, least, most);
    }
    return static_cast<Number>(*number);
}

}  // namespace warren
