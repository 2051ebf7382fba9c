#include "warren/rules/maze/maze_game.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "maze/boards.hpp"
#include "warren/maze/measures.hpp"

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

/// The shortest route from the path's end to one of its tiles, using only the path's tiles. The
/// cost depends on the length of the path, not the size of the maze.
Route route_over(const std::vector<Point>& path, Point to) {
    std::map<Point, std::optional<Direction>> onward;
    for (const Point tile : path) onward.try_emplace(tile);
    if (!onward.contains(to)) return {};
    std::vector<Point> queue{to};
    for (std::size_t taken = 0; taken < queue.size(); ++taken) {
        for (const Direction direction : all_directions) {
            const auto found = onward.find(neighbour(queue[taken], direction));
            if (found == onward.end() || found->second) continue;
            found->second = opposite(direction);
            queue.push_back(found->first);
        }
    }
    Route route;
    for (Point tile = path.back(); tile != to; tile = neighbour(tile, route.back())) {
        route.push_back(*onward[tile]);
    }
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
    return MazeGame(setup, std::move(map), blueprint, progress).clone();
}

MazeGame::MazeGame(const Setup& setup, std::shared_ptr<const Map> map,
                   std::optional<Blueprint> blueprint, Progress& progress)
    : Game(setup, std::move(map)),
      blueprint_(blueprint),
      field_(std::make_shared<const GoalField>(Game::map().grid, Game::map().goals, progress)),
      arrival_(field_->arrival_from(Game::map().start)),
      path_{setup.midgame() ? setup.midgame()->rabbit : Game::map().start},
      limit_(limit_in(Mode::maze, Game::map())) {
    const auto ahead = setup.midgame() ? field_->arrival_from(rabbit()) : arrival_;
    if (ahead) steps_to_goal_ = ahead->steps;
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

int MazeGame::steps() const {
    return (setup().midgame() ? setup().midgame()->steps : 0) + static_cast<int>(path_.size() - 1);
}

std::optional<int> MazeGame::shortest() const {
    return arrival_ ? std::optional(arrival_->steps) : std::nullopt;
}

Route MazeGame::run_toward(Direction direction) const {
    const Grid& grid = map().grid;
    Route route;
    for (Point tile = neighbour(rabbit(), direction); grid.is_floor(tile);
         tile = neighbour(tile, direction)) {
        route.push_back(direction);
        const bool on_goal = field_->reaches_goal(tile) && !field_->toward_goal(tile);
        if (on_goal || count_exits(grid, tile) != 2 || tile == rabbit()) break;
        direction = *std::find_if(all_directions.begin(), all_directions.end(), [&](Direction way) {
            return way != opposite(route.back()) && grid.is_floor(neighbour(tile, way));
        });
    }
    return route;
}

Route MazeGame::walk_to(Point tile) const {
    const Route straight = straight_route(map().grid, rabbit(), tile);
    return straight.empty() ? route_over(path_, tile) : straight;
}

Outcome MazeGame::outcome() const {
    if (limit() && steps() > *limit()) return Outcome::lost;
    return steps_to_goal_ == 0 ? Outcome::won : Outcome::playing;
}

std::optional<int> MazeGame::fastest() const {
    return !limit() || shortest() <= limit() ? shortest() : std::nullopt;
}

std::vector<Fact> MazeGame::board_facts() const {
    return route_facts(map(), arrival_);
}

Message MazeGame::describe_board() const {
    return describe_route(arrival_);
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
    if (!arrival_) return 1;
    // In the dark the shortest route is luck, so the stars go to care.
    const int par = setup().view == View::top ? arrival_->steps : steps() - wasted_steps_;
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
