#include "warren/rules/chase/verdict.hpp"

#include <algorithm>

#include "chase/prover.hpp"
#include "maze/boards.hpp"
#include "warren/rules/chase/chase_game.hpp"

namespace warren {
namespace {

GoalField reach_from(Point start, const Map& map, Progress& progress) {
    std::vector<Point> sources{start};
    while (true) {
        GoalField reach(map.grid, sources, progress);
        if (!rules_of(map.mode).parts.tunnels) return reach;
        const auto onward = std::find_if(map.tunnels.begin(), map.tunnels.end(), [&](Tunnel t) {
            return map.grid.is_floor(t.first) && map.grid.is_floor(t.second) &&
                   reach.reaches_goal(t.first) != reach.reaches_goal(t.second);
        });
        if (onward == map.tunnels.end()) return reach;
        sources.insert(sources.end(), {onward->first, onward->second});
    }
}

void find_unreachable(Verdict& verdict, const Map& map, Point start, Progress& progress) {
    const GoalField reach = reach_from(start, map, progress);
    verdict.unreachable = map.grid;
    for (int y = 0; y < map.grid.height(); ++y) {
        progress.report(y, map.grid.height());
        const std::span<Tile> row = verdict.unreachable.row(y);
        for (int x = 0; x < map.grid.width(); ++x) {
            if (reach.reaches_goal({x, y})) row[x] = Tile::wall;
        }
        verdict.unreachable_count += std::count(row.begin(), row.end(), Tile::floor);
    }
}

/// Searches past the limit, so that the verdict can say what the limit would have to be.
void judge_chase(Verdict& verdict, const Map& map, const Midgame& from, Progress& progress) {
    const Arena arena(map, from.rabbit, progress);
    Prover prover(arena, progress);
    const Proof proof =
        prover.prove({arena.place_at(from.rabbit), arena.place_at(*from.cat), from.beats}, {});
    verdict.winnable = proof.winnable;
    if (proof.winnable == Winnable::no) return;
    if (proof.winnable == Winnable::yes) verdict.fastest = static_cast<int>(proof.moves.size());
    for (const Move move : proof.moves) {
        if (move.first) verdict.way_to_win.push_back(*move.first);
    }
    const std::optional<int> limit = limit_in(chase_mode, map);
    verdict.misses_limit = limit && prover.earliest_win() > *limit;
}

}  // namespace

Verdict judge(const Map& map, std::optional<Midgame> midgame, Progress& progress) {
    Midgame from = midgame.value_or(Midgame{map.start});
    if (!from.cat) from.cat = map.cat;

    Verdict verdict{.route = shortest_route(map.grid, from.rabbit, map.goals, progress),
                    .has_cat = from.cat && map.grid.is_floor(*from.cat)};
    find_unreachable(verdict, map, from.rabbit, progress);
    if (!verdict.route) return verdict;

    const auto shortest = static_cast<int>(verdict.route->size());
    if (verdict.has_cat) {
        judge_chase(verdict, map, from, progress);
    } else {
        verdict.winnable = Winnable::yes;
        verdict.fastest = shortest;
        verdict.way_to_win = *verdict.route;
    }
    const int used = map.mode == chase_mode ? from.beats : from.steps;
    if (map.limit && used + shortest > *map.limit) verdict.misses_limit = true;
    if (verdict.misses_limit) verdict.winnable = Winnable::no;
    if (verdict.winnable != Winnable::yes) verdict.way_to_win.clear();
    return verdict;
}

}  // namespace warren
