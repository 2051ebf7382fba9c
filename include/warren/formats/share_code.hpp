#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "warren/base/result.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// None for a map from a file or the editor, and for a maze in a word or a picture.
std::optional<std::string> write_share_code(const Setup& setup);

/// Letter case, spaces and dashes don't matter, and a typo is refused.
Result<Setup> read_share_code(std::string_view code);

/// Whether pasted text was meant as a code, mistyped or not, rather than as a maze.
bool looks_like_share_code(std::string_view text);

}  // namespace warren
