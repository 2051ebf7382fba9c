#pragma once

#include <cstdint>

#include "warren/base/progress.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// A proven puzzle with two or three kinds of piece, none of them scenery. Its par is at least
/// 10, 18 or 28. A seed and a difficulty name the same one on every compiler and in every release.
Map fresh_puzzle(std::uint64_t seed, Difficulty grade, Progress& progress = Progress::unwatched());

}  // namespace warren
