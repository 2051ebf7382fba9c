#include "games/shaped/shaped_play.hpp"

#include "warren/maze/network_steering.hpp"

namespace warren {

ShapedController::ShapedController(const Parts& parts, ShapedView& view)
    : Controller(parts), view_(view), maze_(view.maze()) {
    view_.show_keys(true);
}

void ShapedController::steer(Steering steering, bool shift) {
    const bool joins_others = held().count() > 1;
    const bool by_stick = stick_ != Place();
    // A stick that is pushed on the slant presses two keys, and means one step.
    if (by_stick && joins_others) return;
    const CellId way = by_stick ? way_for_stick(maze_.cells(), maze_.rabbit(), stick_)
                                : way_for_key(maze_.cells(), maze_.rabbit(), steering.direction);
    view_.show_keys(true);
    if (way != no_cell) {
        going_ = steering.direction;
        walk(shift ? maze_.run_through(way) : std::vector{way});
    } else if (!joins_others) {
        going_.reset();
        view_.bump(steering.direction);
    }
}

void ShapedController::step_held(Millis pressed_by) {
    // A key or a stick that is still held from the maze before spends no step in this one.
    if (maze_.path().size() == 1 && !maze_.moves().empty()) return;
    if (stick_ != Place()) {
        const CellId way = way_for_stick(maze_.cells(), maze_.rabbit(), stick_);
        if (way != no_cell) walk({way});
        return;
    }
    // A key that led nowhere does not set off along the corridor by being held.
    const std::vector<CellId>& path = maze_.path();
    if (!going_ || path.size() < 2) return;
    const auto way_for = [&](Direction key) {
        return way_for_held_key(maze_.cells(), path[path.size() - 2], path.back(), key);
    };
    const auto key =
        held().choose(pressed_by, going_, [&](Direction each) { return way_for(each) != no_cell; });
    if (!key) return;
    if (maze_.cells().way_count(path.back()) > 2) going_ = key;
    walk({way_for(*key)});
}

/// The steps to the target's cell, if none of them strays from the straight line to it.
std::vector<CellId> ShapedController::way_in_sight(Place target) const {
    constexpr double widest_stray = 0.6;
    const Network& cells = maze_.cells();
    const CellId goal = cell_at(cells, target);
    if (goal == no_cell) return {};
    std::vector<CellId> route;
    for (CellId cell = maze_.rabbit(); cell != goal; route.push_back(cell)) {
        cell = way_for_pointer(cells, cell, cells.centre(goal));
        if (cell == no_cell || !view_.knows(cell) ||
            cells.centre(cell).distance_to_line(cells.centre(maze_.rabbit()), cells.centre(goal)) >
                widest_stray) {
            return {};
        }
    }
    return route;
}

void ShapedController::click(Spot spot) {
    const Place target = view_.board().place_at(spot);
    const std::vector<CellId> in_sight = way_in_sight(target);
    walk(in_sight.empty() ? maze_.way_back_to(cell_at(maze_.cells(), target)) : in_sight);
}

void ShapedController::lead(Spot pointer) {
    // A pointer that rests between two cells must not send the rabbit to and fro.
    constexpr double clearly = 0.1;
    const auto distance_from = [&](CellId cell) {
        return (pointer - view_.spot_of(cell)).length();
    };
    view_.show_keys(false);
    while (can_walk() && distance_from(maze_.rabbit()) <= longest_lead) {
        const CellId way =
            way_for_pointer(maze_.cells(), maze_.rabbit(), view_.board().place_at(pointer));
        if (way == no_cell || distance_from(way) > distance_from(maze_.rabbit()) - clearly) return;
        walk({way});
    }
}

void ShapedController::walk(const std::vector<CellId>& route) {
    if (route.empty() || !can_walk()) return;
    run();
    bool continues = false;
    for (const CellId cell : route) session().play({.cell = cell}, std::exchange(continues, true));
    ui().sound(Effect::step);
}

void ShapedController::give_hint() {
    constexpr std::size_t hinted_steps = 4;
    view_.show_hint(maze_.way_to_goal(hinted_steps));
    view_.show_keys(true);
    count_hint();
}

Action ShapedController::action_for(Command command) {
    if (command.id != CommandId::hint || !can_walk()) return {};
    return [this] { give_hint(); };
}

Message ShapedController::invitation() const {
    if (view_.shown() == View::lantern) return "views.invite_lantern"_text;
    const int level = maze_.setup().level();
    const Message note = level > 0 ? shaped_rules.level(level).note : Message();
    return note.empty() ? "shaped.invite"_text : note;
}

std::vector<CommandId> ShapedController::main_commands() const {
    return {CommandId::hint, CommandId::undo, CommandId::restart, CommandId::new_game,
            CommandId::home};
}

}  // namespace warren
