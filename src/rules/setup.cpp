#include "warren/base/strings.hpp"
#include "warren/maze/network_generate.hpp"
#include "warren/rules/games.hpp"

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
    if (std::ranges::count(map_modes(), map.mode) == 0 ||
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

Status check_drawn_map(const DrawnMap& drawn, const GameRules& rules) {
    const Map* const map = drawn.map.get();
    if (map == nullptr) return fail("rules.midgame_needs_map"_text);
    if (!rules.can_play(*map)) return fail("rules.has_pieces"_text, rules.title);
    const Midgame midgame = drawn.midgame.value_or(Midgame{map->start});
    return first_failure({
        check_map_fields(*map),
        check_on_floor(map->grid, "rules.rabbit"_text, midgame.rabbit),
        check_on_floor(map->grid, "rules.cat"_text, midgame.cat),
        check_range("rules.steps"_text, midgame.steps, 0, max_count),
        check_range("rules.beats"_text, midgame.beats, 0, max_count),
    });
}

Status check_cell_recipe(const CellRecipe& recipe, const GameRules& rules) {
    if (!is_listed(recipe.shape, shape_names) ||
        (recipe.outline && !is_listed(*recipe.outline, outline_names))) {
        return fail("rules.unknown_choice"_text);
    }
    if (recipe.level < 1 || recipe.level > network_levels) {
        return fail("rules.no_such_level"_text, rules.title, recipe.level, network_levels);
    }
    Status loops = check_range("rules.loops"_text, recipe.loops_percent, 0, 100);
    if (!loops || (recipe.across == 0 && recipe.down == 0)) return loops;
    if (recipe.down != 0) return check_tiling_size(recipe.shape, {recipe.across, recipe.down});
    // A figure may be flat, and its rows are not known until it is measured.
    const bool may_be_flat =
        (recipe.outline || recipe.figure) && recipe.across > 0 && recipe.across <= max_cells_across;
    if (may_be_flat) return {};
    return check_tiling_size(recipe.shape, size_across(recipe.shape, recipe.across));
}

/// Whether the board is of a kind that the game is played on.
bool suits(const Setup& setup, const GameRules& rules) {
    const bool is_of_cells = std::holds_alternative<CellRecipe>(setup.board) ||
                             std::holds_alternative<HeldCells>(setup.board);
    return std::holds_alternative<StockLevel>(setup.board) || is_of_cells == rules.on_cells;
}

}  // namespace

int Setup::level() const {
    return std::holds_alternative<StockLevel>(board) ? std::get<StockLevel>(board).number : 0;
}

std::optional<Size> Setup::size() const {
    const auto* const recipe = std::get_if<Recipe>(&board);
    return recipe ? recipe->size : std::nullopt;
}

std::shared_ptr<const Map> Setup::map() const {
    const auto* const drawn = std::get_if<DrawnMap>(&board);
    return drawn ? drawn->map : nullptr;
}

std::optional<Midgame> Setup::midgame() const {
    const auto* const drawn = std::get_if<DrawnMap>(&board);
    return drawn ? drawn->midgame : std::nullopt;
}

std::optional<Blueprint> Setup::blueprint() const {
    if (!size()) return std::nullopt;
    return Blueprint{*size(), algorithm, std::get<Recipe>(board).loops_percent, seed};
}

Status check_setup(const Setup& setup) {
    if (!is_listed(setup.mode, mode_names()) || !is_listed(setup.algorithm, algorithm_names) ||
        !is_listed(setup.difficulty, difficulty_names) ||
        !is_listed(setup.opponent, opponent_names) || !is_listed(setup.view, view_names)) {
        return fail("rules.unknown_choice"_text);
    }
    const GameRules& rules = rules_of(setup.mode);
    if (rules.on_cells && !rules.takes_cells() && !std::holds_alternative<StockLevel>(setup.board))
        return fail("expedition.own_mazes"_text, rules.title);
    if (!suits(setup, rules)) {
        return fail(rules.on_cells ? "shaped.needs_cells"_text : "shaped.needs_tiles"_text,
                    rules.title);
    }
    if (!rules.has_view(setup.view))
        return fail("rules.no_such_view"_text, rules.title, name_in(view_names, setup.view));
    if (!rules.can_use(setup.algorithm)) return check_network_algorithm(setup.algorithm);
    if (const auto* const recipe = std::get_if<CellRecipe>(&setup.board))
        return check_cell_recipe(*recipe, rules);
    if (const auto* const held = std::get_if<HeldCells>(&setup.board))
        return held->maze ? Status() : fail("network.damaged"_text);
    if (const auto* const drawn = std::get_if<DrawnMap>(&setup.board))
        return check_drawn_map(*drawn, rules);
    if (const auto plan = setup.blueprint()) {
        return first_failure({check_range("rules.loops"_text, plan->loops_percent, 0, 100),
                              check_generated_size(plan->size)});
    }
    if (setup.is_fresh() && rules.makes_fresh) return {};
    if (setup.level() >= 1 && setup.level() <= rules.level_count()) return {};
    return fail("rules.no_such_level"_text, rules.title, setup.level(), rules.level_count());
}

}  // namespace warren
