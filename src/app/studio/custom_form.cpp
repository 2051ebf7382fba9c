#include "studio/custom_form.hpp"

#include <algorithm>
#include <limits>

#include "warren/base/strings.hpp"
#include "warren/rules/modes.hpp"

namespace warren {
namespace {

/// With an input method's full-width forms made plain, and no spaces round it.
std::string plainly_typed(std::string_view text) {
    std::string plain;
    while (!text.empty()) plain += to_utf8(half_width(take_character(text)));
    return std::string(trimmed(plain));
}

Result<std::uint32_t> field_value(TextId name, std::string_view text, std::uint32_t low,
                                  std::uint32_t high) {
    const auto number = typed_number(text);
    if (!number || *number < low || *number > high) {
        return fail("custom.not_in_range"_text, name, low, high);
    }
    return static_cast<std::uint32_t>(*number);
}

}  // namespace

std::optional<std::uint64_t> typed_number(std::string_view text) {
    const std::string plain = plainly_typed(text);
    std::string digits;
    for (const std::string_view group : split(plain, ',')) {
        if (group.empty() || (!digits.empty() && group.size() != 3)) return std::nullopt;
        digits += group;
    }
    return parse_number<std::uint64_t>(digits);
}

int stepped_side(int side, int by) {
    const int from = by > 0 ? side : side - 1;
    const int stride = from < 51 ? 2 : from < 201 ? 10 : from < 1001 ? 100 : 1000;
    const int below = (from - 1) / stride * stride + 1;
    return std::clamp(by > 0 ? below + stride : below, min_generated_side, max_side);
}

Result<Setup> CustomForm::setup() const {
    std::string percent = plainly_typed(loops);
    if (percent.ends_with('%')) percent.pop_back();
    const auto across = field_value("custom.width"_text, width, min_generated_side, max_side);
    const auto down = field_value("custom.height"_text, height, min_generated_side, max_side);
    const auto share = field_value("custom.loops"_text, percent, 0, 100);
    const auto number =
        field_value("custom.seed"_text, seed, 0, std::numeric_limits<std::uint32_t>::max());
    for (const auto* value : {&across, &down, &share, &number}) {
        if (!*value) return value->failure();
    }
    Setup made{.mode = cat ? Mode::chase : Mode::maze,
               .seed = *number,
               .level = 0,
               .algorithm = algorithm,
               .size = Size{static_cast<int>(*across), static_cast<int>(*down)},
               .loops_percent = static_cast<int>(*share)};
    if (const Status sound = check_setup(made); !sound) return sound.failure();
    return made;
}

}  // namespace warren
