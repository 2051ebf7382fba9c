#include "games/maze/maze_play.hpp"

namespace warren {

std::optional<Direction> MazeController::way_of(Direction key) const {
    if (!view_.facing()) return key;
    if (key == Direction::left || key == Direction::right) return std::nullopt;
    return seen_from(*view_.facing(), key);
}

void MazeController::steer(Steering steering, bool shift) {
    step(steering.direction, shift);
}

void MazeController::step(Direction key, bool runs) {
    const MazeGame& maze = view_.maze();
    const std::optional<Direction> way = way_of(key);
    if (!way) {
        run();
        view_.turn(key);
    } else if (maze.map().grid.is_wall(neighbour(maze.rabbit(), *way))) {
        view_.bump(*way);
    } else {
        if (view_.facing() && key == Direction::down && !runs) view_.back_away();
        walk(runs ? maze.run_toward(*way) : Route{*way});
    }
}

void MazeController::step_held(Millis pressed_by) {
    const MazeGame& maze = view_.maze();
    const auto heading = maze.moves().empty() ? std::nullopt : maze.moves().back().first;
    const auto key = held().choose(pressed_by, heading, [&](Direction held_key) {
        const std::optional<Direction> way = way_of(held_key);
        return way && maze.map().grid.is_floor(neighbour(maze.rabbit(), *way));
    });
    if (key) step(*key, false);
}

void MazeController::click(Spot spot) {
    const Camera& camera = view_.camera();
    if (view_.facing()) return step(key_under(camera.view(), camera.pixel_of(spot)), false);
    // A click in the dark must not tell whether the way there is clear.
    const Route route = view_.maze().walk_to(spot.rounded());
    const std::vector<Point> tiles = tiles_of_route(view_.maze().rabbit(), route);
    if (std::ranges::all_of(tiles, [this](Point tile) { return view_.knows(tile); })) walk(route);
}

void MazeController::lead(Spot pointer) {
    const MazeGame& maze = view_.maze();
    while (phase() != Phase::over && !view_.facing()) {
        const std::optional<Direction> step = step_after(maze.map().grid, maze.rabbit(), pointer);
        if (!step) return;
        walk({*step});
    }
}

void MazeController::walk(const Route& route) {
    if (route.empty() || phase() == Phase::over) return;
    run();
    bool continues = false;
    for (const Direction step : route) session().play({step}, std::exchange(continues, true));
    ui().sound(Effect::step);
}

void MazeController::give_hint() {
    const MazeGame& maze = view_.maze();
    if (!maze.steps_to_goal()) return ui().tell("rules.no_route"_text);
    const std::vector<Point> tiles =
        tiles_of_route(maze.rabbit(), maze.field().route_from(maze.rabbit(), hint_length));
    view_.show_hint({tiles.begin() + 1, tiles.end()});
    count_hint();
}

Action MazeController::action_for(Command command) {
    if (command.id != CommandId::hint || phase() == Phase::over) return {};
    return [this] { give_hint(); };
}

// Each level teaches one thing.
Message MazeController::invitation() const {
    if (view_.facing()) return "views.invite_first_person"_text;
    if (view_.shown() == View::lantern) return "views.invite_lantern"_text;
    const int level = view_.maze().setup().level();
    return level > 1 ? maze_rules.level(level).note : "play.invite_maze"_text;
}

std::vector<CommandId> MazeController::main_commands() const {
    return {CommandId::hint,    CommandId::next_view, CommandId::undo,
            CommandId::restart, CommandId::new_game,  CommandId::home};
}

}  // namespace warren
