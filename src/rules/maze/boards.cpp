#include "maze/boards.hpp"

namespace warren {

GeneratedMap plain_board(const Blueprint& blueprint, Progress& progress) {
    return {blueprint,
            {.grid = generate(blueprint, progress),
             .start = {1, 1},
             .goals = {{blueprint.size.width - 2, blueprint.size.height - 2}}}};
}

int stars_for_route(int steps, int shortest, bool assisted) {
    if (steps <= shortest && !assisted) return 3;
    return std::int64_t{steps} * 100 <= std::int64_t{shortest} * 125 ? 2 : 1;
}

LevelCandidates::LevelCandidates(const Setup& setup, int loops_percent)
    : blueprint_{{level_sides[setup.level() - 1], level_sides[setup.level() - 1]},
                 setup.algorithm,
                 loops_percent},
      seeds_(std::uint64_t{setup.seed} << 16 | static_cast<std::uint64_t>(setup.mode) << 8 |
             static_cast<std::uint64_t>(setup.level())) {}

GeneratedMap LevelCandidates::next(Progress& progress) {
    blueprint_.seed = seeds_.next();
    return plain_board(blueprint_, progress);
}

}  // namespace warren
