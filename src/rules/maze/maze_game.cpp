#include "warren/rules/maze/maze_game.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "maze/boards.hpp"
#include "maze/walking.hpp"

namespace warren {
namespace {

constexpr std::array maze_catalogue{
    Level{"first-steps", "level.maze_1"_text},
    Level{"forks-ahead", "level.maze_2"_text, "play.tip_run"_text},
    Level{"the-real-thing", "level.maze_3"_text, "play.tip_click"_text},
    Level{"plan-your-way", "level.maze_4"_text, "play.tip_zoom"_text},
    Level{"patience", "level.maze_5"_text, "play.tip_stars"_text},
};

/// Empty unless the two tiles share a row or column with no wall between them.
Route straight_route(const Grid& grid, Point from, Point to) {
    if (from.x != to.x && from.y != to.y) return {};
    Route route;
    while (from != to) {
        route.push_back(direction_between(from, to));
        from = neighbour(from, route.back());
        if (grid.is_wall(from)) return {};
    }
    return route;
}

auto floor_beside(const Grid& grid) {
    return [&grid](Point tile) {
        std::vector<Point> ways;
        for (const Direction way : all_directions) {
            if (grid.is_floor(neighbour(tile, way))) ways.push_back(neighbour(tile, way));
        }
        return ways;
    };
}

Route route_over(Point from, const std::vector<Point>& tiles) {
    Route route;
    route.reserve(tiles.size());
    for (const Point tile : tiles)
        route.push_back(direction_between(std::exchange(from, tile), tile));
    return route;
}

std::ptrdiff_t count_distinct(std::vector<Point> tiles) {
    std::ranges::sort(tiles);
    return std::unique(tiles.begin(), tiles.end()) - tiles.begin();
}

}  // namespace

constinit const GameRules maze_rules{.name = "maze",
                                     .title = "mode.maze"_text,
                                     .levels = maze_catalogue,
                                     .most_stars = 3,
                                     .views = 3,
                                     .undoes_moves = true,
                                     .has_route = true,
                                     .generates_levels = true,
                                     .takes_size = true,
                                     .parts = {.goal = true, .limit = true},
                                     .start = &MazeGame::start};

GameResult MazeGame::start(const Setup& setup, const std::shared_ptr<const Map>& given,
                           Progress& progress) {
    std::shared_ptr<const Map> map = given;
    std::optional<Blueprint> blueprint;
    if (!map) {
        GeneratedMap board =
            setup.size() ? plain_board(*setup.blueprint(), progress) : maze_level(setup, progress);
        map = std::make_shared<const Map>(std::move(board.map));
        blueprint = board.blueprint;
    }
    const auto field = std::make_shared<const GoalField>(map->grid, map->goals, progress);
    return MazeGame(setup, std::move(map), blueprint, field).clone();
}

MazeGame::MazeGame(const Setup& setup, std::shared_ptr<const Map> map,
                   std::optional<Blueprint> blueprint, std::shared_ptr<const GoalField> field)
    : RabbitGame(setup, std::move(map), blueprint, *field),
      field_(std::move(field)),
      limit_(limit_in(Mode::maze, Game::map())) {
    if (!setup.midgame()) {
        steps_to_goal_ = shortest();
    } else if (const auto ahead = field_->arrival_from(rabbit())) {
        steps_to_goal_ = ahead->steps;
    }
    if (!limit_ || setup.view == View::top) return;
    const int whole_maze = careful_steps(std::ranges::count(Game::map().grid.tiles(), Tile::floor));
    limit_ = std::max(*limit_, (whole_maze + 9) / 10 * 10);
}

// A careful explorer enters a tile anew or else goes back the way that it came. So it pays twice
// for each tile but the first, and only once for those on its route, which is no shorter than the
// shortest.
int MazeGame::careful_steps(std::ptrdiff_t tiles) const {
    return static_cast<int>(2 * (tiles - 1)) - shortest().value_or(0);
}

Route MazeGame::run_toward(Direction direction) const {
    const Point first = neighbour(rabbit(), direction);
    if (map().grid.is_wall(first)) return {};
    const auto is_goal = [this](Point tile) {
        return field_->reaches_goal(tile) && !field_->toward_goal(tile);
    };
    return route_over(rabbit(), run_to_fork(rabbit(), first, floor_beside(map().grid), is_goal));
}

Route MazeGame::walk_to(Point tile) const {
    const Route straight = straight_route(map().grid, rabbit(), tile);
    return straight.empty() ? route_over(rabbit(), way_back(path_, tile, floor_beside(map().grid)))
                            : straight;
}

Outcome MazeGame::outcome() const {
    if (limit() && steps() > *limit()) return Outcome::lost;
    return steps_to_goal_ == 0 ? Outcome::won : Outcome::playing;
}

std::optional<int> MazeGame::fastest() const {
    return !limit() || shortest() <= limit() ? shortest() : std::nullopt;
}

Result<std::vector<Move>> MazeGame::solve(Progress& progress) const {
    if (!steps_to_goal_) return fail("rules.no_route"_text);
    if (limit() && steps() + *steps_to_goal_ > *limit()) {
        return fail("rules.route_past_limit"_text, steps() + *steps_to_goal_, *limit());
    }
    Ticker ticker(progress, *steps_to_goal_);
    std::vector<Move> moves;
    moves.reserve(*steps_to_goal_);
    for (Point tile = rabbit(); const auto step = field_->toward_goal(tile);) {
        ticker.tick();
        moves.push_back({step});
        tile = neighbour(tile, *step);
    }
    return moves;
}

int MazeGame::stars(bool assisted) const {
    if (outcome() != Outcome::won) return 0;
    if (!shortest()) return 1;
    // In the dark the shortest route is luck, so the stars go to care.
    const int par = setup().view == View::top ? *shortest() : steps() - wasted_steps_;
    return stars_for_route(steps(), par, assisted);
}

std::unique_ptr<Game> MazeGame::clone() const {
    return std::make_unique<MazeGame>(*this);
}

bool MazeGame::advance(Move move) {
    if (!move.first) return false;
    const Point next = neighbour(rabbit(), *move.first);
    if (map().grid.is_wall(next)) return false;
    track_distance(rabbit(), next);
    path_.push_back(next);
    if (steps_to_goal_ == 0 && setup().view != View::top) {
        wasted_steps_ = std::clamp(steps() - careful_steps(count_distinct(path_)), 0, steps());
    }
    return true;
}

void MazeGame::restore() {
    while (path_.size() > moves().size() + 1) {
        const Point left = rabbit();
        path_.pop_back();
        track_distance(left, rabbit());
    }
}

void MazeGame::track_distance(Point from, Point to) {
    if (steps_to_goal_) *steps_to_goal_ += field_->distance_change(from, to);
}

}  // namespace warren
