#include <utility>

#include "maze/boards.hpp"
#include "maze/walking.hpp"
#include "warren/maze/network_generate.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren {
namespace {

// Both are in the order of catalogue_shapes.
constexpr std::array shaped_groups{"shape.hex"_text, "shape.circle"_text, "shape.triangle"_text,
                                   "shape.weave"_text, "shape.square"_text};
constexpr std::array shaped_catalogue{
    Level{"hex-1", "level.hex_1"_text},
    Level{"hex-2", "level.hex_2"_text, "shaped.tip_hold"_text},
    Level{"hex-3", "level.hex_3"_text, "shaped.tip_drag"_text},
    Level{"hex-4", "level.hex_4"_text, "play.tip_run"_text},
    Level{"hex-5", "level.hex_5"_text, "play.tip_zoom"_text},
    Level{"circle-1", "level.circle_1"_text, "shaped.tip_circle"_text},
    Level{"circle-2", "level.circle_2"_text, "shaped.tip_hold"_text},
    Level{"circle-3", "level.circle_3"_text},
    Level{"circle-4", "level.circle_4"_text},
    Level{"circle-5", "level.circle_5"_text},
    Level{"triangle-1", "level.triangle_1"_text},
    Level{"triangle-2", "level.triangle_2"_text},
    Level{"triangle-3", "level.triangle_3"_text},
    Level{"triangle-4", "level.triangle_4"_text},
    Level{"triangle-5", "level.triangle_5"_text},
    Level{"weave-1", "level.weave_1"_text, "shaped.tip_weave"_text},
    Level{"weave-2", "level.weave_2"_text, "shaped.tip_weave"_text},
    Level{"weave-3", "level.weave_3"_text},
    Level{"weave-4", "level.weave_4"_text},
    Level{"weave-5", "level.weave_5"_text},
    Level{"square-1", "level.square_1"_text},
    Level{"square-2", "level.square_2"_text},
    Level{"square-3", "level.square_3"_text},
    Level{"square-4", "level.square_4"_text},
    Level{"square-5", "level.square_5"_text},
};
static_assert(shaped_catalogue.size() == catalogue_shapes.size() * network_levels);

}  // namespace

constinit const GameRules shaped_rules{.name = "shapes",
                                       .title = "mode.shapes"_text,
                                       .levels = shaped_catalogue,
                                       .groups = shaped_groups,
                                       .most_stars = 3,
                                       .views = 2,
                                       .undoes_moves = true,
                                       .has_route = true,
                                       .generates_levels = true,
                                       .on_cells = true,
                                       .start = &ShapedGame::start};

GameResult ShapedGame::start(const Setup& setup, const std::shared_ptr<const Map>& /*given*/,
                             Progress& progress) {
    if (const auto* const held = std::get_if<HeldCells>(&setup.board)) {
        return ShapedGame(setup, held->maze, progress).clone();
    }
    Result<NetworkMaze> made = make_network(setup, progress);
    if (!made) return made.failure();
    const auto maze = std::make_shared<const NetworkMaze>(std::move(*made));
    Setup kept = setup;
    if (const auto recipe = cell_recipe_of(setup); recipe->figure) {
        kept.board = HeldCells{maze, recipe->title, recipe};
    }
    return ShapedGame(kept, maze, progress).clone();
}

ShapedGame::ShapedGame(const Setup& setup, std::shared_ptr<const NetworkMaze> maze,
                       Progress& progress)
    : Game(setup, maze) {
    enter(std::move(maze), progress);
}

void ShapedGame::enter(std::shared_ptr<const NetworkMaze> maze, Progress& progress) {
    set_network(std::move(maze));
    distances_ = std::make_shared<const GoalDistances>(cells(), network()->goal, progress);
    path_ = {network()->start};
}

std::vector<CellId> ShapedGame::way_to_goal(std::size_t most) const {
    std::vector<CellId> route = distances_->route(cells(), rabbit(), most);
    route.erase(route.begin());
    return route;
}

std::vector<CellId> ShapedGame::run_through(CellId first) const {
    return run_to_fork(
        rabbit(), first, [this](CellId cell) { return cells().ways(cell); },
        [this](CellId cell) { return cell == network()->goal; });
}

std::vector<CellId> ShapedGame::way_back_to(CellId cell) const {
    return way_back(path_, cell, [this](CellId walked) { return cells().ways(walked); });
}

Outcome ShapedGame::outcome() const {
    return is_at_goal() ? Outcome::won : Outcome::playing;
}

std::vector<Fact> ShapedGame::board_facts() const {
    return {
        {"start_cell", network()->start}, {"goal_cell", network()->goal}, {"shortest", shortest()}};
}

Result<std::vector<Move>> ShapedGame::solve(Progress& /*progress*/) const {
    const std::vector<CellId> route = way_to_goal(cells().count());
    std::vector<Move> moves(route.size());
    std::ranges::transform(route, moves.begin(), [](CellId cell) { return Move{.cell = cell}; });
    return moves;
}

int ShapedGame::stars(bool assisted) const {
    return outcome() == Outcome::won ? stars_for_route(steps(), shortest(), assisted) : 0;
}

bool ShapedGame::is_generated() const {
    return cell_recipe_of(setup()).has_value();
}

std::unique_ptr<Game> ShapedGame::clone() const {
    return std::make_unique<ShapedGame>(*this);
}

bool ShapedGame::advance(Move move) {
    if (!cells().ways(rabbit()).contains(move.cell)) return false;
    path_.push_back(move.cell);
    return true;
}

}  // namespace warren
