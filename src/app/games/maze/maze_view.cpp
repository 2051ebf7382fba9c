#include "drawing/darkness.hpp"
#include "games/maze/maze_play.hpp"

namespace warren {
namespace {

/// The side of level 2, in tiles. A maze no larger fits the window whole.
constexpr int largest_shown_whole = 15;

constexpr Millis turn_ms = 190;

/// The way that the rabbit last went or, at the start, the first that is open.
Direction first_facing(const MazeGame& maze) {
    if (!maze.moves().empty()) return *maze.moves().back().first;
    for (const Direction way :
         {Direction::right, Direction::down, Direction::left, Direction::up}) {
        if (maze.map().grid.is_floor(neighbour(maze.rabbit(), way))) return way;
    }
    return Direction::right;
}

}  // namespace

MazeView::MazeView(Painter& painter, const std::shared_ptr<const MazeGame>& game)
    : RabbitView(painter, game, game->path()),
      maze_(*game),
      facing_(first_facing(*game)),
      gaze_(facing_) {
    mark_route_if_lost();
}

bool MazeView::shows_answer() const {
    return maze_.outcome() == Outcome::lost && maze_.setup().view == View::top;
}

void MazeView::turn(Direction key) {
    facing_ = seen_from(facing_, key);
    follows_bends_ = false;
    speech().report(facing_in_words());
}

void MazeView::follow_moves(bool forward) {
    const bool faces_its_way = !std::exchange(backs_away_, false) && forward;
    if (faces_its_way) facing_ = *maze_.moves().back().first;
    follows_bends_ = faces_its_way && unfollowed_steps() > 1;
    RabbitView::follow_moves(forward);
    mark_route_if_lost();
}

void MazeView::follow_time() {
    RabbitView::follow_time();
    // The whole garden is remembered only once that is needed, since it may be huge.
    if (view() != View::top && !seen_) seen_.emplace(maze_.map().grid);
    if (seen_) seen_->follow(maze_.path());
    const bool is_running = follows_bends_ && time_to_arrive() > 0;
    gaze_.turn_to(is_running ? rabbit_pose().facing : facing_, now(),
                  view() == View::first_person ? glide_ms(turn_ms) : 0);
}

void MazeView::mark_route_if_lost() {
    constexpr std::size_t most_marked = 200'000;
    route_ = {};
    if (maze_.outcome() != Outcome::lost) return;
    Point tile = maze_.map().start;
    for (const Direction step : maze_.field().route_from(tile, most_marked)) {
        tile = neighbour(tile, step);
        route_.insert(tile);
    }
}

Mark MazeView::mark_at(Point tile) const {
    return shows_route() && route_.contains(tile) ? Mark::route : RabbitView::mark_at(tile);
}

int MazeView::natural_tile(Rect pixels) const {
    const Viewport& viewport = painter().viewport();
    const int usual = viewport.to_pixels(52);
    const Size size = maze_.size();
    if (shows_route()) return std::clamp(Camera::fitting_tile(pixels, size), usual / 7, usual);
    if (std::max(size.width, size.height) > largest_shown_whole) return usual;
    // With room for the prompt below it.
    return std::min(Camera::fitting_tile(pixels.inset(0, viewport.to_pixels(20)), size), usual);
}

void MazeView::draw() {
    if (view() == View::first_person) {
        return draw_first_person(painter(), camera().view(), maze_.map(),
                                 {rabbit_pose().spot, gaze_.bearing(now()), maze_.setup().seed,
                                  [this](Point tile) { return mark_at(tile); },
                                  [this](Point tile) { return hint_on(tile); }, ghost_spot()});
    }
    RabbitView::draw();
    const std::vector<Point> carrots = known_goals();
    const auto is_in_view = [&](Point tile) {
        return camera().view().contains(camera().pixel_of(tile));
    };
    if (carrots.empty() || std::ranges::any_of(carrots, is_in_view)) return;
    const Point nearest = std::ranges::min(
        carrots, {}, [&](Point tile) { return manhattan_distance(maze_.rabbit(), tile); });
    point_to(Art::carrot, camera().pixel_of(nearest), painter().palette().accent);
}

void MazeView::shade_board() {
    // Far enough to take in the hedges beside a path.
    constexpr double reach = 1.7;
    // Between two tiles, the light from one fades as that from the other grows.
    const Spot spot = rabbit_pose().spot;
    const Point near = spot.rounded();
    const Spot off = spot - Spot::of(near);
    const Point other = neighbour(near, direction_of(off));
    std::map<Point, double> lit;
    for (const auto& [from, share] : {std::pair{near, 1 - off.length()}, {other, off.length()}}) {
        const bool stands =
            maze_.map().grid.is_floor(from) && seen_->was_lit(from) && time_to_arrive() > 0;
        for (const Point tile : tiles_in_sight(maze_.map().grid, stands ? from : near))
            lit[tile] += share;
    }
    std::vector<SeenPatch> patches;
    const Rect visible = camera().visible_tiles().inset(-2);
    for (int y = visible.y; y < visible.bottom(); ++y) {
        for (int x = visible.x; x < visible.right(); ++x) {
            if (!seen_->was_lit({x, y})) continue;
            const auto found = lit.find({x, y});
            patches.push_back({Spot::of({x, y}), Spot::of({x, y}), reach,
                               found == lit.end() ? 0 : found->second});
        }
    }
    draw_darkness(painter().canvas(), camera(), {spot, sight_range}, patches);
}

std::vector<Point> MazeView::heads() const {
    return view() == View::first_person ? std::vector<Point>() : RabbitView::heads();
}

std::optional<Direction> MazeView::facing() const {
    return view() == View::first_person ? std::optional(facing_) : std::nullopt;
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
        TextId result = "ending.maze_result"_text;
        if (maze_.setup().view != View::top) {
            result = maze_.wasted_steps() > 0 ? "views.wasteful_result"_text
                                              : "views.careful_result"_text;
        }
        return {
            "ending.maze_won"_text,
            {result, maze_.steps(), shortest, clock_text(stats.elapsed_ms), maze_.wasted_steps()},
            Art::carrot,
            true};
    }
    const Message advice =
        shows_route() ? Message("ending.route_shown"_text, shortest) : "views.lost_advice"_text;
    return {"ending.out_of_steps"_text, maze_.shortest() ? advice : "rules.no_route"_text,
            Art::rabbit_down};
}

}  // namespace warren
