#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "warren/rules/map.hpp"

namespace warren {

/// The map's file between code fences, which keep a chat program from restyling its symbols.
std::string map_message(const Map& map);

/// The map file in a message, without the words, fences and quotation marks around it. None if the
/// text holds no map.
std::optional<std::string> map_in_message(std::string_view message);

}  // namespace warren
