#pragma once

#include <map>
#include <string_view>

#include "warren/base/text.hpp"

namespace warren {

using StringTable = std::map<std::string_view, std::string_view>;

/// Every `key = text` line of the language's folder in res/strings.
const StringTable& string_table(Language language);

}  // namespace warren
