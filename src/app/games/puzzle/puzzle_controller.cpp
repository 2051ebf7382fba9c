#include "games/puzzle/puzzle_play.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"

namespace warren {
namespace {

struct PuzzleAdvice {
    PuzzleAnswer answer;
    std::optional<std::size_t> moves_kept;  ///< To get back to a win, if none is left.
};

PuzzleAdvice advise(const PuzzleGame& game, Progress& progress) {
    PuzzleAdvice advice{solve_puzzle(game.puzzle(), game.position(), progress)};
    if (advice.answer.winnable != Winnable::no) return advice;
    std::vector<PuzzleMove> played(game.moves().size());
    std::ranges::transform(game.moves(), played.begin(), &Move::first);
    advice.moves_kept = last_winnable(game.puzzle(), played, progress);
    return advice;
}

}  // namespace

void PuzzleController::steer(Steering steering, bool shift) {
    Position position = game_.position();
    if (!game_.puzzle().play(position, steering.direction)) {
        ui().sound(Effect::bump);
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
        return game_.puzzle().play(position, direction, &turn) && is_plain_step(turn) &&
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
        if (!walks_on || !is_plain_step(turn) || puzzle.rabbit(position) == tile) break;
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
    const bool takes_thought = !is_plain_step(turn) || game_.puzzle().fox(position);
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
    const auto give = [this] {
        run();
        session().count_hint();
        ui().sound(Effect::hint);
    };
    if (view_.show_more_hint()) return give();
    run_job(
        ui(), "job.thinking"_text,
        [game = game_](Progress& progress) { return advise(game, progress); },
        [this, give](PuzzleAdvice advice) {
            if (advice.answer.winnable == Winnable::not_proven) {
                return ui().tell("puzzles.not_proven"_text);
            }
            give();
            if (advice.answer.winnable == Winnable::no) return offer_rewind(advice.moves_kept);
            view_.show_hint(std::move(advice.answer.moves));
        });
}

void PuzzleController::offer_rewind(std::optional<std::size_t> moves_kept) {
    if (!moves_kept) return report(ui(), "puzzles.no_win_left"_text, game_.describe_board());
    const Action rewind = [this, moves_kept] { session().rewind(*moves_kept); };
    ui().open<Question>(
        "puzzles.no_win_left"_text,
        Message("puzzles.rewind_offer"_text, game_.moves().size() - *moves_kept),
        std::vector<Choice>{{"puzzles.go_back"_text, rewind}, {"page.cancel"_text, {}}});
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
