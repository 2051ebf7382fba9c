#include <algorithm>
#include <set>
#include <utility>

#include "chase/prover.hpp"
#include "maze/boards.hpp"
#include "warren/rules/chase/chase_game.hpp"

namespace warren {
namespace {

struct ChaseLevel {
    Pace pace;
    int limit_percent;  ///< The limit, as a percentage of the fastest win.
    int min_detour;     ///< Beats that the cat adds to the shortest route.
};

constexpr std::array<ChaseLevel, level_sides.size()> chase_levels{{
    {{1, 2}, 200, 0},
    {{3, 5}, 190, 8},
    {{2, 3}, 180, 8},
    {{3, 4}, 170, 8},
    {{4, 5}, 160, 8},
}};

constexpr int chase_loops_percent = 60;
constexpr int cats_per_maze = 4;

/// A cat placed on a large map starts this near, or it would never be seen.
constexpr int max_head_start = 40;
constexpr std::size_t max_cat_candidates = 20'000;
constexpr std::size_t min_candidate_budget = 512;

/// Tiles that a cat could start on, each list in order of distance from the rabbit.
struct Surroundings {
    std::vector<RankedTile> close;
    std::vector<RankedTile> distant;  ///< `head_start` steps away or more.
    std::vector<RankedTile> goals;
};

Surroundings surroundings_of(const Arena& arena, RankedTile rabbit, int head_start) {
    Surroundings found;
    std::set<Point> seen{rabbit.tile};
    std::vector<RankedTile> ring{rabbit};
    for (int steps = 1; !ring.empty() && seen.size() < max_cat_candidates; ++steps) {
        for (const RankedTile place : std::exchange(ring, {})) {
            for (const Direction direction : all_directions) {
                const Point tile = neighbour(place.tile, direction);
                if (arena.grid().is_wall(tile) || !seen.insert(tile).second) continue;
                ring.push_back(place.after(direction, arena.field()));
                std::vector<RankedTile>& others = steps < head_start ? found.close : found.distant;
                (arena.is_goal(ring.back()) ? found.goals : others).push_back(ring.back());
            }
        }
    }
    return found;
}

/// For a rabbit with no room around it: any other floor, if there is some.
Point spare_floor(const Grid& grid, Point rabbit) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.is_floor({x, y}) && Point{x, y} != rabbit) return {x, y};
        }
    }
    return rabbit;
}

/// The limit for a chase from `start`; none if that is too easy or too hard for the level.
std::optional<int> fair_limit(Prover& prover, Standing start, const ChaseLevel& level) {
    const Proof proof = prover.prove(start, {});
    const auto fastest = static_cast<int>(proof.moves.size());
    if (proof.winnable != Winnable::yes || fastest < start.rabbit.to_goal + level.min_detour) {
        return std::nullopt;
    }
    const int limit = fastest * level.limit_percent / 100;
    const Proof human = prover.prove(start, {.limit = limit, .stumbles = true});
    return human.winnable == Winnable::yes ? std::optional(limit) : std::nullopt;
}

}  // namespace

GeneratedMap chase_level(const Setup& setup, Progress& progress) {
    const ChaseLevel& level = chase_levels[setup.level() - 1];
    LevelCandidates candidates(setup, chase_loops_percent);
    while (true) {
        GeneratedMap board = candidates.next(progress);
        Map& map = board.map;
        map.mode = chase_mode;
        map.pace = level.pace;
        const Arena arena(map, map.start, progress);
        Prover prover(arena, progress);
        const RankedTile rabbit = arena.place_at(map.start);
        const std::vector<RankedTile> lairs =
            surroundings_of(arena, rabbit, map.grid.width()).distant;
        Random random(~board.blueprint.seed);
        for (int tried = 0; tried < cats_per_maze; ++tried) {
            const RankedTile cat = lairs[random.below(lairs.size())];
            map.cat = cat.tile;
            map.limit = fair_limit(prover, {rabbit, cat}, level);
            if (map.limit) return board;
        }
    }
}

// Each candidate may spend a sixteenth of what is left: the first few are searched in depth, and
// the many after them far enough to find a plain dash past the cat.
PlacedCat place_cat(const Arena& arena, RankedTile rabbit, int beat, std::optional<int> limit,
                    Progress& progress) {
    auto [close, lairs, goals] =
        surroundings_of(arena, rabbit, std::min(arena.grid().width(), max_head_start));
    lairs.insert(lairs.end(), close.rbegin(), close.rend());
    lairs.insert(lairs.end(), goals.begin(), goals.end());
    if (lairs.empty()) return {arena.place_at(spare_floor(arena.grid(), rabbit.tile))};

    Prover prover(arena, progress);
    std::size_t left = proof_budget;
    for (auto cat = lairs.begin(); cat != lairs.end() && left > 0; ++cat) {
        const Terms terms{.limit = limit, .budget = std::max(left / 16, min_candidate_budget)};
        if (prover.prove({rabbit, *cat, beat}, terms).winnable == Winnable::yes)
            return {*cat, true};
        left -= std::min(left, prover.spent());
    }
    const auto behind = std::find_if(lairs.begin(), lairs.end(),
                                     [&](RankedTile cat) { return cat.to_goal > rabbit.to_goal; });
    return {behind != lairs.end() ? *behind : lairs.front()};
}

}  // namespace warren
