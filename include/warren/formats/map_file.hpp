#pragma once

#include <string>
#include <string_view>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// Warren's own `.maze` format, which holds every field of a Map.
std::string write_map(const Map& map, Progress& progress = Progress::unwatched());
Result<Map> read_map(std::string_view text, Progress& progress = Progress::unwatched());

}  // namespace warren
