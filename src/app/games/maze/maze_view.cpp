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

}  // namespace warren
