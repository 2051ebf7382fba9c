#include "games/puzzle/puzzle_play.hpp"

namespace warren {

void PuzzleController::steer(Steering steering, bool shift) {
    Position position = game_.position();
    if (!game_.puzzle().play(position, steering.direction)) {
        view_.bump(steering.direction);
    } else if (shift) {
        view_.look_ahead({steering.direction});
        view_.report_outlook(steering.direction);
    } else {
        play({steering.direction});
    }
}

// Every turn counts, so a slow tap is one step, and a held key stops short of whatever takes
// thought.
void PuzzleController::step_held(Millis pressed_by) {
    constexpr Millis longest_tap = 260;
    const auto way = held().choose(pressed_by - longest_tap, {}, [this](Direction direction) {
        Position position = game_.position();
        TurnReport turn;
        return game_.puzzle().play(position, direction, &turn) && turn.is_plain_step() &&
               !game_.puzzle().fox(position);
    });
    if (way) play({way});
}

/// The rabbit's own tile is a wait. It walks on along a straight line while nothing happens.
std::vector<PuzzleMove> PuzzleController::moves_toward(Point tile) const {
    if (game_.outcome() != Outcome::playing || game_.map().grid.is_wall(tile)) return {};
    const Puzzle& puzzle = game_.puzzle();
    Position position = game_.position();
    const bool has_fox = puzzle.fox(position).has_value();
    const Point offset = tile - game_.player();
    if (offset == Point()) return has_fox ? std::vector<PuzzleMove>(1) : std::vector<PuzzleMove>();

    const bool across = std::abs(offset.x) >= std::abs(offset.y);
    const Direction way = direction_between({}, across ? Point{offset.x, 0} : Point{0, offset.y});
    const bool walks_on = !has_fox && (offset.x == 0 || offset.y == 0);
    std::vector<PuzzleMove> moves;
    for (TurnReport turn; puzzle.play(position, way, &turn);) {
        if (!moves.empty() && !turn.crate.empty()) break;
        moves.emplace_back(way);
        if (!walks_on || !turn.is_plain_step() || puzzle.rabbit(position) == tile) break;
    }
    return moves;
}

void PuzzleController::click(Spot spot) {
    is_led_ = false;
    play(moves_toward(spot.rounded()));
}

// Every turn counts. So a drag takes hold only on the rabbit, and loses it in a slide or a tunnel,
// and whatever takes thought waits until the pointer is on its very tile.
void PuzzleController::lead(Spot pointer) {
    is_led_ = is_led_ || pointer.rounded() == game_.player();
    const auto step = step_after(game_.map().grid, game_.player(), pointer);
    if (!is_led_ || !step) return;
    const Point next = neighbour(game_.player(), *step);
    Position position = game_.position();
    TurnReport turn;
    if (!game_.puzzle().play(position, *step, &turn)) return;
    const bool takes_thought = !turn.is_plain_step() || game_.puzzle().fox(position);
    if (takes_thought && pointer.rounded() != next) return;
    play({step});
    is_led_ = game_.player() == next;
}

void PuzzleController::hover(std::optional<Point> tile) {
    if (view_.look_ahead(tile ? moves_toward(*tile) : std::vector<PuzzleMove>())) ui().redraw();
}

void PuzzleController::play(const std::vector<PuzzleMove>& moves) {
    if (moves.empty()) return;
    run();
    bool continues = false;
    for (const PuzzleMove move : moves) session().play({move}, std::exchange(continues, true));
}

void PuzzleController::ask_for_hint() {
    if (view_.show_more_hint()) return count_hint();
    search_for_hint([this](const std::vector<Move>& win) {
        std::vector<PuzzleMove> moves(win.size());
        std::ranges::transform(win, moves.begin(), &Move::first);
        view_.show_hint(std::move(moves));
    });
}

Action PuzzleController::action_for(Command command) {
    if (command.id == CommandId::hint && game_.outcome() != Outcome::won) {
        return [this] { ask_for_hint(); };
    }
    // With no fox, a wait would only spend a turn.
    const bool may_wait = phase() != Phase::over && game_.puzzle().fox(game_.position());
    if (command.id != CommandId::wait || !may_wait) return {};
    return [this] { play({std::nullopt}); };
}

Message PuzzleController::invitation() const {
    if (game_.setup().level() > 0) return view_.notice();
    return Puzzle::carrots_left(game_.position()) > 0 ? "puzzles.invite_carrots"_text
                                                      : "puzzles.invite"_text;
}

std::vector<CommandId> PuzzleController::main_commands() const {
    std::vector commands{CommandId::hint,
                         CommandId::undo,
                         CommandId::restart,
                         CommandId::answer,
                         game_.setup().level() > 0 ? CommandId::all_levels : CommandId::new_game,
                         CommandId::home};
    if (game_.puzzle().fox(game_.position())) commands.insert(commands.begin(), CommandId::wait);
    return commands;
}

}  // namespace warren
