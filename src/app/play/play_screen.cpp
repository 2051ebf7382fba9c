#include "play/play_screen.hpp"

#include "input/command_table.hpp"
#include "play/captions.hpp"
#include "play/onward.hpp"
#include "play/panel.hpp"
#include "play/presenters.hpp"
#include "play/prompts.hpp"
#include "play/results.hpp"
#include "play/starting.hpp"
#include "shell/orders.hpp"

namespace warren {
namespace {

/// The last move is seen, and the keys that followed it are spent, before the card shows.
constexpr Millis ending_delay = 350;

}  // namespace

PlayScreen::PlayScreen(Stage& owner, std::optional<Replay> ghost)
    : Screen(owner), mode_(game().setup().mode), chosen_difficulty_(owner.settings().difficulty) {
    const Presenter& presenter = presenter_of(mode_);
    view_ = presenter.make_view(owner, owner.session().shared_game());
    controller_ = presenter.make_controller(owner, *view_);
    if (ghost) view_->set_ghost(&ghost_.emplace(game(), std::move(*ghost)).game());
    if (phase() == Phase::over) ended_at_ = owner.now() - ending_delay - finale_ms;
    finale_ = earns_finale(owner, levels_won(owner.profile().records(), mode_));
    view_->update(board());
}

void PlayScreen::keep_zoom_of(PlayScreen& earlier) {
    if (earlier.mode_ != mode_) return;
    view_->camera().zoom(earlier.view().camera().zoom_steps(), board().centre());
}

std::optional<Message> PlayScreen::caption() const {
    return kind_caption(game().setup());
}

std::optional<Music> PlayScreen::music() const {
    return presenter_of(mode_).music;
}

std::optional<Millis> PlayScreen::ending_age() const {
    if (!ended_at_ || stage().now() < *ended_at_ + ending_delay) return std::nullopt;
    if (stage().painter().appearance().reduced_motion) return finale_ms;
    return stage().now() - *ended_at_ - ending_delay;
}

Rect PlayScreen::board() const {
    const Painter& painter = stage().painter();
    Rect pixels = board_pixels(painter);
    if (ending_age() && phase() == Phase::over && !view_->summary({}).joyful) {
        const int above = painter.viewport().units().height - loss_strip_height;
        pixels.height = std::max(painter.viewport().to_pixels(above), 1);
    }
    return pixels;
}

void PlayScreen::show_board() {
    if (phase() == Phase::paused && !controller_->timed()) controller_->hold();
}

void PlayScreen::draw() {
    if (phase() == Phase::paused) {
        // The clock stands, so the board must not be studied.
        view_->update(board());
        stage().painter().ground().draw(view_->camera(), stage().painter().palette(), Grid());
        draw_panel(false);
    } else {
        draw_without_prompts();
    }
    const Clip clip(stage().painter().canvas(), board());
    if (&stage().top() == this) draw_phase(stage(), *controller_, *view_);
}

void PlayScreen::draw_without_prompts() {
    view_->update(board());
    {
        const Clip clip(stage().painter().canvas(), board());
        view_->draw();
    }
    if (const auto age = ending_age()) {
        const Summary summary = view_->summary(stage().session().conduct());
        draw_ending(stage(), controls(),
                    describe_ending(stage(), summary, place_, ghost_.has_value(), finale_), *age);
    }
    draw_panel(true);
}

void PlayScreen::draw_panel(bool with_overview) {
    Painter& painter = stage().painter();
    const Conduct& conduct = stage().session().conduct();
    const Readout readout = view_->readout(conduct);
    auto [clock, room] = draw_panel_top(stage(), game(), readout, conduct.elapsed_ms);
    clock_area_ = clock;

    const std::vector<Command> commands = controller_->main_commands();
    Rect keys = room.cut_bottom((static_cast<int>(commands.size()) + 2) * key_row_height);
    const bool two_players = has_two_players(game().setup());
    for (const int seat : two_players ? std::array{0, 1} : std::array{1, 0}) {
        const TextId player = seat == 0 ? "duel.green"_text : "duel.plum"_text;
        draw_key_row(painter, keys.cut_top(key_row_height),
                     stage().keymap().steering_label(seat, stage().host()),
                     two_players ? player : "panel.move"_text, phase() != Phase::over);
    }
    for (const Command command : commands) {
        const Rect row = keys.cut_top(key_row_height);
        const bool available = static_cast<bool>(action_of(stage(), {command}));
        controls().hotspot(row,
                           available ? [this, command] { obey(stage(), {command}); } : Action());
        draw_key_row(painter, row, stage().key_label({command}), row_of(command).label, available);
    }
    if (with_overview) draw_panel_middle(stage(), room, *view_, readout.warning);
}

void PlayScreen::advance() {
    controller_->advance();
    settle();  // A beat may have ended the game, and the event must meet the ending.
}

void PlayScreen::settle() {
    const Conduct& conduct = stage().session().conduct();
    view_->update(board());
    if (phase() != Phase::over) {
        ended_at_.reset();
    } else if (!ended_at_) {
        finish();
    }
    follow_difficulty();
    if (ghost_) ghost_->keep_up_with(game(), conduct);

    // The frame after the last moving one shows where things came to rest.
    const bool moved = std::exchange(shown_moves_, game().moves().size()) != game().moves().size();
    if (std::exchange(was_animating_, animating()) || was_animating_ || moved) stage().redraw();
    const std::int64_t seconds = conduct.elapsed_ms / 1000;
    if (std::exchange(shown_seconds_, seconds) != seconds) stage().redraw(clock_area_);
}

bool PlayScreen::animating() const {
    if (view_->moving() || phase() == Phase::counting_down) return true;
    if (!ended_at_) return false;
    if (game().outcome() == Outcome::lost && !view_->summary({}).joyful) return !ending_age();
    return ending_age().value_or(0) < (finale_ ? finale_ms : celebration_ms);
}

std::optional<Millis> PlayScreen::next_tick() const {
    const bool racing = ghost_ && phase() == Phase::running;
    return animating() || racing ? stage().now() : controller_->next_tick();
}

void PlayScreen::finish() {
    ended_at_ = stage().now() + view_->time_to_arrive();
    controller_->suspend();
    controls().reset_focus();
    const int won_before = levels_won(stage().profile().records(), mode_);
    place_ = enter_result(stage());
    finale_ = earns_finale(stage(), won_before);
    stage().sound(view_->summary({}).joyful ? Effect::win : Effect::loss);
    if (const Status recorded = stage().record_replay(); !recorded) stage().tell(recorded.error());

    if (!finale_ && leads_straight_on(game())) {
        stage().tell({"play.map_cleared"_text, board_caption(game())});
        stage().later(onward_action());
    }
}

void PlayScreen::follow_difficulty() {
    const Difficulty chosen = stage().settings().difficulty;
    if (std::exchange(chosen_difficulty_, chosen) == chosen) return;
    Setup setup = game().setup();
    if (!rules_of(setup.mode).timed || setup.difficulty == chosen) return;
    // One run has one speed, so the board starts again.
    setup.difficulty = chosen;
    const Replay again{setup, {}, {.edited = stage().session().conduct().edited}};
    if (phase() != Phase::over && !game().moves().empty()) {
        stage().tell({"play.new_difficulty"_text, caption_of(chosen)});
    }
    stage().later([&owner = stage(), again] { play(owner, again); });
}

bool PlayScreen::is_slip(const KeyPress& press) const {
    const auto order = stage().keymap().order(press);
    if (!order) return false;
    // A held Undo or Redo stops at the end of this game.
    if (press.repeat && order->command == Command::undo) return !can_undo_move();
    if (press.repeat && order->command == Command::redo) return !stage().session().can_redo_move();
    if (phase() == Phase::over)
        return order->command == Command::pause && !is_pad_button(press.key.name);
    // These keys lie beside the movement keys.
    const bool in_motion = phase() == Phase::running || phase() == Phase::counting_down;
    return controller_->timed() && in_motion &&
           (order->command == Command::restart || order->command == Command::level ||
            order->command == Command::edit);
}

bool PlayScreen::key(const KeyPress& press) {
    if (const auto steering = stage().keymap().steering(press)) {
        if (phase() == Phase::over) return press.repeat || !ending_age();
        if (!press.repeat) controller_->press(press.key, *steering, press.shift);
        return true;
    }
    const bool confirms = press.key.name == KeyName::enter || press.key.name == KeyName::pad_a;
    if (confirms && !press.repeat && phase() == Phase::over && !ending_age()) {
        stage().later(onward_action());
        return true;
    }
    return is_slip(press);
}

void PlayScreen::point(const Pointer& pointer) {
    if (!board().contains(pointer.pixel)) return;
    if (pointer.kind == Pointer::Kind::wheel) {
        view_->camera().zoom(pointer.notches, board().centre());
    } else if (pointer.kind == Pointer::Kind::press && pointer.button == Pointer::Button::primary) {
        const Action resume = controller_->timed() ? controller_->start_action() : Action();
        resume ? resume() : controller_->click(view_->camera().tile_at(pointer.pixel));
    }
}

void PlayScreen::back() {
    obey(stage(), {Command::home});
}

bool PlayScreen::can_undo_move() const {
    // A won game has been entered in the records, and stays as it was.
    return controller_->undoes_moves() && !game().moves().empty() &&
           game().outcome() != Outcome::won;
}

Action PlayScreen::undo_action() {
    if (can_undo_move()) {
        return [this] {
            stage().session().undo_move();
            controller_->hold();
        };
    }
    if (!stage().session().earlier_game()) return {};
    return [&owner = stage()] { go_to_earlier_game(owner); };
}

Action PlayScreen::redo_action() {
    if (stage().session().can_redo_move()) {
        return [this] {
            stage().session().redo_move();
            controller_->hold();
        };
    }
    if (!stage().session().later_game()) return {};
    return [&owner = stage()] { go_to_later_game(owner); };
}

Action PlayScreen::restart_action() {
    return [this] { restart(stage(), ghost_ ? std::optional(ghost_->run()) : std::nullopt); };
}

Action PlayScreen::onward_action() {
    return onward_choice(stage(), ghost_.has_value(), finale_).action;
}

Action PlayScreen::zoom_action(int steps) {
    if (!view_->camera().can_zoom(steps)) return {};
    return [this, steps] { view_->camera().zoom(steps, board().centre()); };
}

Action PlayScreen::action_for(Order order) {
    switch (order.command) {
        case Command::undo: return undo_action();
        case Command::redo: return redo_action();
        case Command::restart: return restart_action();
        case Command::pause:
            return order.index == only_pause ? [this] { suspend(); } : controller_->pause_action();
        case Command::start:
            return phase() == Phase::over ? onward_action() : controller_->start_action();
        case Command::stop:
            return phase() == Phase::ready || phase() == Phase::over ? Action() : restart_action();
        case Command::zoom_in: return zoom_action(1);
        case Command::zoom_out: return zoom_action(-1);
        default: return controller_->action_for(order);
    }
}

}  // namespace warren
