#include <utility>

#include "maze/boards.hpp"
#include "warren/maze/measures.hpp"

namespace warren {
namespace {

struct MazeLevel {
    int limit;
    std::size_t min_route;
    std::size_t max_route;
    int min_decoys;
};

constexpr std::array<MazeLevel, level_sides.size()> maze_levels{{
    {60, 20, 36, 2},
    {120, 44, 68, 3},
    {220, 80, 120, 5},
    {320, 128, 176, 7},
    {500, 184, 270, 10},
}};

constexpr int longest_route_tries = 40;

Route route_through(const Map& map) {
    return *shortest_route(map.grid, map.start, map.goals);
}

GeneratedMap first_that_fits(LevelCandidates& candidates, const MazeLevel& level,
                             Progress& progress) {
    while (true) {
        GeneratedMap board = candidates.next(progress);
        const Route route = route_through(board.map);
        if (route.size() >= level.min_route && route.size() <= level.max_route &&
            count_decoys(board.map.grid, board.map.start, route) >= level.min_decoys) {
            board.map.limit = level.limit;
            return board;
        }
    }
}

GeneratedMap with_longest_route(LevelCandidates& candidates, Progress& progress) {
    GeneratedMap best;
    for (int tried = 0; tried < longest_route_tries; ++tried) {
        GeneratedMap board = candidates.next(progress);
        board.map.limit = 2 * static_cast<int>(route_through(board.map).size());
        if (board.map.limit > best.map.limit) best = std::move(board);
    }
    return best;
}

}  // namespace

// Only the backtracker makes routes as long as `maze_levels` asks for.
GeneratedMap maze_level(const Setup& setup, Progress& progress) {
    LevelCandidates candidates(setup, 0);
    if (setup.algorithm != Algorithm::backtracker) return with_longest_route(candidates, progress);
    return first_that_fits(candidates, maze_levels[setup.level() - 1], progress);
}

}  // namespace warren
