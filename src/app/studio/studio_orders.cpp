#include "studio/studio_orders.hpp"

#include "studio/custom_dialog.hpp"
#include "studio/placing_screen.hpp"
#include "studio/print_dialog.hpp"
#include "studio/watching.hpp"
#include "warren/rules/games.hpp"

namespace warren {
namespace {

Action placing_action(Stage& stage, PlacingScreen::End end) {
    return [&stage, end] {
        stage.close_to_game();
        stage.open<PlacingScreen>(end);
    };
}

/// These need a way from a start to a goal, which the snakes' fields are not about.
Action route_action(Stage& stage, Order order) {
    switch (order.command) {
        case Command::watch_breadth_first:
            return [&stage] { watch_solving(stage, Search::breadth_first); };
        case Command::watch_a_star: return [&stage] { watch_solving(stage, Search::a_star); };
        case Command::swap_ends: return [&stage] { swap_ends(stage); };
        case Command::move_start: return placing_action(stage, PlacingScreen::End::start);
        case Command::move_goal: return placing_action(stage, PlacingScreen::End::goal);
        case Command::print: return [&stage] { stage.open<PrintDialog>(); };
        default: return {};
    }
}

}  // namespace

Action studio_action(Stage& stage, Order order) {
    const Game& game = stage.session().game();
    if (order.command == Command::custom) return [&stage] { stage.open<CustomDialog>(); };
    if (order.command == Command::watch_making && game.blueprint()) {
        return [&stage, blueprint = *game.blueprint()] { watch_making(stage, blueprint); };
    }
    if (rules_of(game.setup().mode).scored || game.map().goals.empty()) return {};
    return route_action(stage, order);
}

}  // namespace warren
