#include "ends/moving_ends.hpp"

#include <algorithm>

#include "ui/jobs.hpp"
#include "ui/question.hpp"

#include "warren/maze/search.hpp"

namespace warren {
namespace {

Status check_end_tile(const Grid& grid, Point tile) {
    if (grid.is_floor(tile)) return {};
    if (Rect::at({}, grid.size()).inset(1).contains(tile)) return fail("ends.in_hedge"_text);
    const bool beside_path = std::ranges::any_of(
        all_directions, [&](Direction way) { return grid.is_floor(neighbour(tile, way)); });
    if (!grid.contains(tile) || !beside_path) return fail("ends.no_way_in"_text);
    return {};
}

bool meets_its_limit(const Map& map, Progress& progress) {
    if (rules_of(map.mode).timed) return false;
    const auto route = shortest_route(map.grid, map.start, map.goals, progress);
    return route && std::ssize(*route) <= *map.limit;
}

}  // namespace

Status check_ends(const Map& map, Ends ends) {
    for (const std::optional<Point>& tile : {ends.start, ends.goal}) {
        if (!tile) continue;
        if (Status sound = check_end_tile(map.grid, *tile); !sound) return sound;
    }
    const Point start = ends.start.value_or(map.start);
    if (ends.goal ? *ends.goal == start : std::ranges::count(map.goals, start) > 0) {
        return fail("ends.same_tile"_text);
    }
    return {};
}

Result<Map> with_ends(Map map, Mode mode, Ends ends, Progress& progress) {
    if (const Status sound = check_ends(map, ends); !sound) return sound.failure();
    if (const Status placed = place_endpoints(map, ends.start, ends.goal); !placed) {
        return placed.failure();
    }

    if (map.limit && !meets_its_limit(map, progress)) map.limit.reset();
    if (rules_of(mode).parts.cat || map.cat == map.start) map.cat.reset();
    return map;
}

void play_with_ends(Ui& ui, GameStarter& starter, const Game& game, Ends ends) {
    const Mode mode = game.setup().mode;
    run_job(
        ui, "job.making"_text,
        [map = game.shared_map(), mode, ends](Progress& progress) {
            return with_ends(*map, mode, ends, progress);
        },
        [&ui, &starter, mode, had_limit = game.limit().has_value()](Result<Map> moved) {
            if (!moved) return report(ui, "ends.cannot"_text, moved.error());
            const bool lifted = had_limit && !moved->limit;
            starter.play_map(std::make_shared<const Map>(std::move(*moved)), mode, [&ui, lifted] {
                if (lifted) ui.tell("ends.limit_lifted"_text);
            });
        });
}

void swap_ends(Ui& ui, GameStarter& starter, const Game& game) {
    play_with_ends(ui, starter, game, {game.goal(), game.map().start});
}

}  // namespace warren
