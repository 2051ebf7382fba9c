#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

using TextFits = std::function<bool(std::string_view)>;

/// Breaks at spaces, between Chinese characters (never before closing punctuation) and, in a word
/// too long for a line, anywhere.
std::vector<std::string_view> wrap_text(std::string_view text, const TextFits& fits);

/// As much of the start as fits with an ellipsis after it.
std::string with_ellipsis(std::string_view text, const TextFits& fits);

}  // namespace warren
