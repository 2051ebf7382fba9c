#pragma once

#include <cstdint>

#include "warren/base/progress.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// For a par of at least 10, 18 or 28.
enum class PuzzleGrade : std::uint8_t { easy, normal, hard };

/// A proven puzzle with two or three kinds of piece, none of them scenery. A seed and a grade name
/// the same one on every compiler and in every release.
Map fresh_puzzle(std::uint64_t seed, PuzzleGrade grade, Progress& progress = Progress::unwatched());

}  // namespace warren
