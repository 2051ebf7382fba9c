#include "games/maze/maze_play.hpp"

namespace warren {

void MazeController::steer(Steering steering, bool shift) {
    const MazeGame& maze = view_.maze();
    if (maze.map().grid.is_wall(neighbour(maze.rabbit(), steering.direction))) {
        ui().sound(Effect::bump);
        view_.bump(steering.direction);
    } else {
        walk(shift ? maze.run_toward(steering.direction) : Route{steering.direction});
    }
}

void MazeController::step_held(Millis pressed_by) {
    const MazeGame& maze = view_.maze();
    const auto heading = maze.moves().empty() ? std::nullopt : maze.moves().back().first;
    const auto way = held().choose(pressed_by, heading, [&](Direction direction) {
        return maze.map().grid.is_floor(neighbour(maze.rabbit(), direction));
    });
    if (way) walk({*way});
}

void MazeController::click(Spot spot) {
    walk(view_.maze().walk_to(spot.rounded()));
}

void MazeController::lead(Spot pointer) {
    const MazeGame& maze = view_.maze();
    while (phase() != Phase::over) {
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
    run();
    session().count_hint();
    ui().sound(Effect::hint);
}

Action MazeController::action_for(Command command) {
    if (command.id != CommandId::hint || phase() == Phase::over) return {};
    return [this] { give_hint(); };
}

// Each level teaches one thing.
Message MazeController::invitation() const {
    const int level = view_.maze().setup().level();
    return level > 1 ? maze_rules.level(level).note : "play.invite_maze"_text;
}

std::vector<CommandId> MazeController::main_commands() const {
    return {CommandId::hint, CommandId::undo, CommandId::restart, CommandId::new_game,
            CommandId::home};
}

}  // namespace warren
