#include "games/snake/snake_play.hpp"
#include "play/captions.hpp"

namespace warren {

void SnakeController::steer(Steering steering, bool /*shift*/) {
    // Keys still being mashed at the end of a round are not meant for the next.
    if (phase() == Phase::counting_down && !countdown()) return;
    const std::size_t seat = has_two_players(game_.setup()) ? steering.seat : 0;
    turns_[seat].press(steering.direction, game_.arena().snakes()[seat].heading);
}

// Of the two ways that lead toward the pointer, at most one is a turn.
void SnakeController::click(Spot spot) {
    start_if_waiting();
    if (phase() == Phase::counting_down && !countdown()) return;
    const Point offset = spot.rounded() - game_.player();
    for (const Point part : {Point{offset.x, 0}, Point{0, offset.y}}) {
        if (part == Point()) continue;
        if (turns_[0].press(direction_of(Spot::of(part)), game_.arena().snakes()[0].heading))
            return;
    }
}

void SnakeController::end_beat(Millis /*time*/) {
    session().play({turns_[0].take(), turns_[1].take()});
    const std::vector<Snake>& snakes = game_.arena().snakes();
    if (std::any_of(snakes.begin(), snakes.end(), std::mem_fn(&Snake::just_ate))) {
        ui().sound(Effect::food);
    }
}

std::vector<CommandId> SnakeController::main_commands() const {
    return {CommandId::pause, CommandId::new_game, CommandId::home};
}

void DuelController::end_beat(Millis time) {
    SnakeController::end_beat(time);
    if (!duel_.finished_round() || phase() == Phase::over) return;
    ui().sound(Effect::bump);
    drop_kept_keys();
    count_down(round_end_ms);
}

}  // namespace warren
