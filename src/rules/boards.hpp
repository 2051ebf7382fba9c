#pragma once

#include <array>
#include <optional>

#include "warren/maze/random.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// Tiles along each side of the five levels, in the maze and in the chase.
inline constexpr std::array level_sides{11, 15, 21, 25, 31};

/// A map, and what makes its maze again.
struct GeneratedMap {
    Blueprint blueprint;
    Map map;
};

/// The generator's maze as it comes, from corner to corner, with no limit.
GeneratedMap plain_board(const Blueprint& blueprint, Progress& progress);

/// For a setup that has a size.
GeneratedMap custom_board(const Setup& setup, Progress& progress);

/// The endless row of mazes from which a level's seed takes the first, or the best, that fits.
class LevelCandidates {
public:
    LevelCandidates(const Setup& setup, int loops_percent);
    GeneratedMap next(Progress& progress);

private:
    Blueprint blueprint_;
    Random seeds_;
};

GeneratedMap maze_level(const Setup& setup, Progress& progress);
GeneratedMap chase_level(const Setup& setup, Progress& progress);

/// A map's limit holds only in the mode that it was drawn for.
inline std::optional<int> limit_in(Mode mode, const Map& map) {
    return map.mode == mode ? map.limit : std::nullopt;
}

}  // namespace warren
