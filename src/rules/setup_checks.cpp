#include "setup_checks.hpp"

#include <algorithm>

namespace warren {
namespace {

/// Leaves room to go on counting steps and beats in an int.
constexpr int max_count = 1'000'000'000;

Status check_range(TextId what, int value, int low, int high) {
    if (value >= low && value <= high) return {};
    return fail("rules.out_of_range"_text, what, value, low, high);
}

Status check_on_floor(const Grid& grid, TextId what, std::optional<Point> tile) {
    if (!tile || grid.is_floor(*tile)) return {};
    return fail("rules.off_floor"_text, what, tile->x, tile->y);
}

Status first_failure(std::initializer_list<Status> checks) {
    const auto* failed =
        std::find_if(checks.begin(), checks.end(), [](const Status& s) { return !s; });
    return failed == checks.end() ? Status() : *failed;
}

Status check_map_places(const Map& map) {
    for (const Point goal : map.goals) {
        if (map.grid.is_wall(goal)) return check_on_floor(map.grid, "rules.goal"_text, goal);
    }
    for (const Tunnel& tunnel : map.tunnels) {
        for (const Point end : {tunnel.first, tunnel.second}) {
            if (map.grid.is_wall(end)) return check_on_floor(map.grid, "rules.tunnel"_text, end);
        }
    }
    return first_failure({check_on_floor(map.grid, "rules.start"_text, map.start),
                          check_on_floor(map.grid, "rules.cat"_text, map.cat)});
}

Status check_map_fields(const Map& map) {
    if (!is_listed(map.mode, mode_names) ||
        !is_listed(map.heading.value_or(Direction::up), all_directions)) {
        return fail("rules.unknown_choice"_text);
    }
    if (map.pace.moves < 1 || map.pace.moves > map.pace.beats || map.pace.beats > max_pace_beats) {
        return fail("rules.bad_pace"_text, map.pace.moves, map.pace.beats, max_pace_beats);
    }
    return first_failure({
        check_range("rules.side"_text, map.grid.width(), 1, max_side),
        check_range("rules.side"_text, map.grid.height(), 1, max_side),
        check_range("rules.limit"_text, map.limit.value_or(1), 1, max_count),
        check_range("rules.tunnels"_text, static_cast<int>(map.tunnels.size()), 0, max_tunnels),
        check_range("rules.quota"_text, map.quota, 0, max_count),
        check_range("rules.beat_ms"_text, map.fastest_beat_ms, 0, max_count),
        check_map_places(map),
    });
}

Status check_midgame(const Midgame& midgame, const Map* map) {
    if (map == nullptr) return fail("rules.midgame_needs_map"_text);
    return first_failure({
        check_on_floor(map->grid, "rules.rabbit"_text, midgame.rabbit),
        check_on_floor(map->grid, "rules.cat"_text, midgame.cat),
        check_range("rules.steps"_text, midgame.steps, 0, max_count),
        check_range("rules.beats"_text, midgame.beats, 0, max_count),
    });
}

}  // namespace

Status check_setup_fields(const Setup& setup, const ModeRules& rules) {
    if (!is_listed(setup.algorithm, algorithm_names) ||
        !is_listed(setup.difficulty, difficulty_names) ||
        !is_listed(setup.opponent, opponent_names)) {
        return fail("rules.unknown_choice"_text);
    }
    const bool custom = setup.map || setup.size;
    if (setup.level < (custom ? 0 : 1) || setup.level > rules.levels) {
        return fail("rules.no_such_level"_text, rules.title, setup.level, rules.levels);
    }
    if (!custom && setup.loops_percent != 0) return fail("rules.loops_need_size"_text);
    return first_failure({
        check_range("rules.loops"_text, setup.loops_percent, 0, 100),
        setup.size ? check_generated_size(*setup.size) : Status(),
        setup.map ? check_map_fields(*setup.map) : Status(),
        setup.midgame ? check_midgame(*setup.midgame, setup.map.get()) : Status(),
    });
}

}  // namespace warren
