#include "games/maze/maze_play.hpp"

namespace warren {

MazeView::MazeView(Painter& painter, const std::shared_ptr<const MazeGame>& game)
    : RabbitView(painter, game, game->path()), maze_(*game) {
    mark_route_if_lost();
}

void MazeView::follow_moves(bool forward) {
    RabbitView::follow_moves(forward);
    mark_route_if_lost();
}

void MazeView::mark_route_if_lost() {
    constexpr std::size_t most_marked = 200'000;
    route_ = {};
    if (maze_.outcome() != Outcome::lost) return;
    Point tile = maze_.map().start;
    for (const Direction step : maze_.field().route_from(tile, most_marked)) {
        tile = neighbour(tile, step);
        route_.set(tile, Mark::route);
    }
}

Mark MazeView::mark_at(Point tile) const {
    const bool on_route = maze_.outcome() == Outcome::lost && route_.at(tile) != Mark::none;
    return on_route ? Mark::route : RabbitView::mark_at(tile);
}

int MazeView::natural_tile(Rect pixels) const {
    const int usual = painter().viewport().to_pixels(52);
    if (maze_.outcome() != Outcome::lost) return usual;
    return std::clamp(Camera::fitting_tile(pixels, maze_.map().grid.size()), usual / 7, usual);
}

Readout MazeView::readout(const RunStats& /*stats*/) const {
    const auto limit = maze_.limit();
    const auto to_go = maze_.steps_to_goal();
    Readout readout{{{"panel.steps"_text, number_text(maze_.steps())}}};
    if (!to_go) readout.warning = "rules.no_route"_text;
    if (!limit) return readout;

    Gauge& steps = readout.gauges.front();
    steps.value = {"panel.out_of"_text, maze_.steps(), *limit};
    steps.bar = static_cast<double>(maze_.steps()) / std::max(*limit, 1);
    steps.alarming = to_go && maze_.steps() + *to_go > *limit;
    if (steps.alarming && maze_.outcome() == Outcome::playing) {
        readout.warning = "panel.out_of_reach"_text;
    }
    return readout;
}

Summary MazeView::summary(const RunStats& stats) const {
    const int shortest = maze_.shortest().value_or(maze_.steps());
    if (maze_.outcome() == Outcome::won) {
        return {"ending.maze_won"_text,
                {"ending.maze_result"_text, maze_.steps(), shortest, clock_text(stats.elapsed_ms)},
                Art::carrot,
                true};
    }
    return {"ending.out_of_steps"_text,
            maze_.shortest() ? Message("ending.route_shown"_text, shortest)
                             : Message("rules.no_route"_text),
            Art::rabbit_down};
}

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
