#pragma once

#include <array>
#include <optional>

#include "warren/maze/random.hpp"
#include "warren/maze/search.hpp"
#include "warren/rules/game.hpp"

namespace warren {

/// Tiles along each side of the five levels, in the maze and in the chase.
inline constexpr std::array level_sides{11, 15, 21, 25, 31};

/// A map, and the blueprint from which its maze can be made again.
struct GeneratedMap {
    Blueprint blueprint;
    Map map;
};

/// The generator's maze, with start and goal in opposite corners and no limit.
GeneratedMap plain_board(const Blueprint& blueprint, Progress& progress);

/// An endless series of mazes from one seed. A level takes the first that fits, or the best.
class LevelCandidates {
public:
    LevelCandidates(const Setup& setup, int loops_percent);
    GeneratedMap next(Progress& progress);

private:
    Blueprint blueprint_;
    Random seeds_;
};

GeneratedMap maze_level(const Setup& setup, Progress& progress);

/// For a win: three for a shortest route with no help, and two within a quarter more.
int stars_for_route(int steps, int shortest, bool assisted);

/// A map's limit holds only in the mode that it was drawn for.
inline std::optional<int> limit_in(Mode mode, const Map& map) {
    return map.mode == mode ? map.limit : std::nullopt;
}

}  // namespace warren
