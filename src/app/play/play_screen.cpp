#include "play/play_screen.hpp"

#include "input/command_table.hpp"
#include "play/captions.hpp"

namespace warren {
namespace {

/// The last move is seen, and the keys that followed it are spent, before the card shows.
constexpr Millis ending_delay = 350;
/// How far a minimap's frame reaches past its area.
constexpr int overview_frame = 6;

void add_countdown(Layout& layout, GameView& view, int number) {
    const Rect board = view.camera().view();
    layout.decoration(layout.viewport().to_units(board), [&view, number](Painter& painter, Rect) {
        const Viewport& viewport = painter.viewport();
        const Clip clip(painter.canvas(), view.camera().view());
        const double radius =
            std::max(view.camera().tile(), viewport.to_pixels(20)) * (0.65 + 0.25 * number);
        for (const Point head : view.heads()) {
            const Spot centre = Spot::of(view.camera().pixel_of(head));
            painter.shapes().ring(centre, radius, viewport.to_pixels(7), rgb(0xFFFFFF));
            painter.shapes().ring(centre, radius, viewport.to_pixels(4), spotlight);
        }
    });
    // In the half of the board where the player is not.
    const bool head_is_high = view.camera().pixel_of(view.heads().front()).y < board.centre().y;
    const Point centre{board.centre().x, board.y + board.height * (head_is_high ? 3 : 1) / 4};
    const Rect disc = Rect::around(layout.viewport().to_units(centre), {92, 92});
    layout.card(disc, 46);
    layout.text(disc, number_text(number), {54, true, Align::centre, layout.palette().accent},
                Role::alert);
}

/// Takes the board's place while the clock stands, so that the board cannot be studied.
void add_pause(Layout& layout, Painter& painter, const Camera& camera, const Message& advice) {
    layout.map(camera.view(), Role::board, "element.board"_text, "play.paused"_text,
               [&] { painter.ground().draw(camera, painter.palette(), Grid()); });
    const Rect card = Rect::around(layout.viewport().to_units(camera.view().centre()), {380, 210});
    layout.card(card);
    Rect room = card.inset(20);
    layout.sprite({Art::burrow}, room.cut_top(92).centre(), 88);
    layout.text(room.cut_top(46), "play.paused"_text, {30, true, Align::centre}, Role::alert);
    layout.text(room, advice, soft_text(layout, 17, Align::centre));
}

}  // namespace

PlayScreen::PlayScreen(Ui& owner, Session& session, Preferences& preferences, GameStarter& starter,
                       const GameKit& kit, std::optional<Replay> ghost)
    : Screen(owner),
      session_(session),
      preferences_(preferences),
      starter_(starter),
      kit_(kit),
      view_(kit.make_view(owner.painter(), session.shared_game())),
      controller_(kit.make_controller({owner, session, preferences.settings()}, *view_)),
      chosen_difficulty_(preferences.settings().difficulty) {
    if (ghost) view_->set_ghost(&ghost_.emplace(game(), std::move(*ghost)).game());
    if (phase() == Phase::over && !is_setback()) ended_at_ = owner.now() - ending_delay - finale_ms;
    finale_ = earns_finale(session.records().levels_won(kit.mode));
    view_->update(board(), owner.now());
}

void PlayScreen::keep_zoom_of(PlayScreen& earlier) {
    if (&earlier.kit_ != &kit_) return;
    view_->camera().zoom(earlier.view().camera().zoom_steps(), board().centre());
}

std::optional<Message> PlayScreen::caption() const {
    if (session_.daily()) return Message("daily.caption"_text, session_.stats().daily);
    return kind_caption(game().setup());
}

std::optional<Millis> PlayScreen::ending_age() const {
    if (!ended_at_ || ui().now() < *ended_at_ + ending_delay) return std::nullopt;
    if (ui().painter().appearance().reduced_motion) return finale_ms;
    return ui().now() - *ended_at_ - ending_delay;
}

Rect PlayScreen::board() const {
    const Viewport& viewport = ui().painter().viewport();
    Rect pixels = board_pixels(viewport);
    if (ending_age() && phase() == Phase::over && !view_->summary({}).joyful) {
        const int above = viewport.units().height - loss_strip_height;
        pixels.height = std::max(viewport.to_pixels(above), 1);
    }
    return pixels;
}

void PlayScreen::show_board() {
    if (phase() == Phase::paused && !controller_->timed()) controller_->hold();
}

void PlayScreen::lay_out(Layout& layout) {
    view_->update(board(), ui().now());
    const bool hidden = phase() == Phase::paused && !still_;
    if (hidden) {
        const Message by_key("play.paused_timed"_text, way_to(ui().keys(), CommandId::pause));
        add_pause(layout, ui().painter(), view_->camera(),
                  controller_->timed() ? by_key : "play.paused_move"_text);
    } else {
        view_->lay_out(layout, ending_age() ? Role::picture : Role::board);
    }
    layout.prefer_last();
    if (const auto age = ending_age()) add_ending(layout, describe_ending(layout), *age);
    add_panel(layout, !hidden);
    if (&ui().top() == this && !still_) add_prompts(layout);
}

void PlayScreen::add_prompts(Layout& layout) {
    if (const auto number = controller_->countdown()) return add_countdown(layout, *view_, *number);
    if (phase() == Phase::paused) return;
    add_prompt(layout, phase() == Phase::ready ? controller_->invitation() : view_->notice());
}

Readout PlayScreen::readout() const {
    RunStats stats = session_.stats();
    stats.turn_based = !controller_->timed();
    Readout readout = view_->readout(stats);
    if (const auto records_board = board_of(game().setup());
        records_board && kit_.rules().ranking == Ranking::points) {
        const std::vector<Record>& records = session_.records().stored_on(*records_board);
        if (!records.empty())
            readout.gauges.push_back({"panel.best"_text, number_text(records.front().score)});
    }
    if (ghost_) readout.gauges.push_back(ghost_->gap_to(game()));
    if (const auto day = session_.daily()) readout.names = {*caption(), daily_kind(*day).title};
    return readout;
}

void PlayScreen::add_panel(Layout& layout, bool with_overview) {
    const Readout shown = readout();
    auto [clock, room] = add_panel_top(layout, game(), shown, session_.stats().elapsed_ms);
    clock_area_ = clock;

    const std::vector<CommandId> commands = controller_->main_commands();
    Rect keys = room.cut_bottom((static_cast<int>(commands.size()) + 2) * key_row_height);
    if (with_overview) overview_area_ = add_panel_middle(layout, room, *view_, shown.warning);
    const bool two_players = has_two_players(game().setup());
    for (const int seat : two_players ? std::array{0, 1} : std::array{1, 0}) {
        const TextId player = seat == 0 ? "duel.green"_text : "duel.plum"_text;
        add_key_row(layout, keys.cut_top(key_row_height), ui().keys().steering_label(seat),
                    two_players ? player : "panel.move"_text, phase() != Phase::over);
    }
    for (const CommandId id : commands) {
        const Rect row = keys.cut_top(key_row_height);
        const int index = id == CommandId::all_levels ? static_cast<int>(kit_.mode) : 0;
        const Action action = layout.action_for({id, index});
        layout.tile(row, row_of(id).label, action, Emphasis::quiet);
        add_key_row(layout, row, ui().keys().label({id}), row_of(id).label,
                    static_cast<bool>(action));
    }
}

void PlayScreen::advance() {
    controller_->advance();
    settle();  // A beat may have ended the game, and the event must meet the ending.
}

void PlayScreen::tick() {
    controller_->repeat_held_keys();
    // The board may have scrolled under a pointer that is held at its edge.
    if (const auto& drag = controller_->drag(); drag && drag->has_moved()) {
        controller_->drag_to(view_->camera().spot_at(pointer_));
    }
}

void PlayScreen::settle() {
    const RunStats& stats = session_.stats();
    view_->hold_camera(controller_->drag().has_value());
    view_->update(board(), ui().now());
    for (const Effect effect : view_->take_sounds()) ui().sound(effect);
    if (phase() != Phase::over || is_setback()) {
        ended_at_.reset();
    } else if (!ended_at_) {
        finish();
    }
    follow_difficulty();
    if (ghost_) ghost_->keep_up_with(game(), stats);
    redraw_changes();
}

// While the board only glides, the panel's words stay as they are.
void PlayScreen::redraw_changes() {
    const std::size_t moves = game().moves().size() + (ghost_ ? ghost_->game().moves().size() : 0);
    const bool moved = std::exchange(shown_moves_, moves) != moves;
    const bool came_to_rest = std::exchange(was_animating_, animating()) && !was_animating_;
    // The end of a duel's round passes while the countdown still moves.
    const bool view_stopped = std::exchange(view_was_moving_, view_->moving()) && !view_was_moving_;
    if (moved || came_to_rest || view_stopped || (was_animating_ && ended_at_)) {
        ui().redraw();
    } else if (was_animating_) {
        Rect board = ui().painter().viewport().units();
        board.cut_right(side_panel_width);
        ui().redraw(board);
        ui().redraw(overview_area_.inset(-overview_frame));
    }
    const std::int64_t seconds = session_.stats().elapsed_ms / 1000;
    if (std::exchange(shown_seconds_, seconds) != seconds) ui().redraw(clock_area_);
}

bool PlayScreen::animating() const {
    if (view_->moving() || phase() == Phase::counting_down) return true;
    if (!ended_at_) return false;
    if (game().outcome() == Outcome::lost && !view_->summary({}).joyful) return !ending_age();
    return ending_age().value_or(0) < (finale_ ? finale_ms : celebration_ms);
}

std::optional<Millis> PlayScreen::next_tick() const {
    const bool racing = ghost_ && phase() == Phase::running;
    return animating() || racing ? ui().now() : controller_->next_tick();
}

void PlayScreen::follow_difficulty() {
    const Difficulty chosen = preferences_.settings().difficulty;
    if (std::exchange(chosen_difficulty_, chosen) == chosen) return;
    Setup setup = game().setup();
    if (!kit_.rules().timed || setup.difficulty == chosen || session_.daily()) return;
    // One run has one speed, so the board starts again.
    setup.difficulty = chosen;
    const Replay again{setup, {}, {.edited = session_.stats().edited}};
    if (phase() != Phase::over && !game().moves().empty()) {
        ui().tell({"play.new_difficulty"_text, caption_of(chosen)});
    }
    ui().later([&starter = starter_, again] { starter.play(again); });
}

bool PlayScreen::is_slip(const KeyPress& press) const {
    const auto command = ui().keys().command(press);
    if (!command) return false;
    // A held Undo or Redo stops at the end of this game.
    if (press.repeat && command->id == CommandId::undo) return !can_undo_move();
    if (press.repeat && command->id == CommandId::redo) return !session_.can_redo_move();
    if (phase() == Phase::over)
        return command->id == CommandId::pause && !is_pad_button(press.key.name);
    // These keys lie beside the movement keys.
    const bool in_motion = phase() == Phase::running || phase() == Phase::counting_down;
    return controller_->timed() && in_motion &&
           (command->id == CommandId::restart || command->id == CommandId::level ||
            command->id == CommandId::edit);
}

bool PlayScreen::key(const KeyPress& press) {
    if (const auto steering = ui().keys().steering(press)) {
        if (phase() == Phase::over) return press.repeat || !ending_age();
        controls().reset_focus();
        if (!press.repeat) controller_->press(press.key, *steering, press.shift);
        return true;
    }
    if (phase() != Phase::over && controller_->hold_key(press)) return true;
    const bool confirms = press.key.name == KeyName::enter || press.key.name == KeyName::pad_a;
    if (confirms && !press.repeat && phase() == Phase::over && !ending_age()) {
        ui().later(onward_choice().action);
        return true;
    }
    return is_slip(press);
}

// A leisurely game has no use for Pause, and much for Undo.
std::optional<Command> PlayScreen::shortcut(const KeyPress& press) const {
    if (const auto command = view_shortcut(press)) return command;
    if (!kit_.rules().leisurely || press.control) return std::nullopt;
    const std::optional<Command> usual = ui().keys().command({press.key});
    if (usual == Command{CommandId::pause} && !press.repeat && !ending_age()) {
        return Command{is_pad_button(press.key.name) ? CommandId::answer : CommandId::wait};
    }
    const bool undoes =
        press.key.name == character_key('Z') || press.key.name == KeyName::backspace;
    return undoes && !usual ? std::optional(Command{CommandId::undo, only_moves}) : std::nullopt;
}

void PlayScreen::point(const Pointer& pointer) {
    pointer_ = pointer.pixel;
    const Spot spot = view_->camera().spot_at(pointer.pixel);
    const bool on_board = board().contains(pointer.pixel);
    const bool is_primary = pointer.button == Pointer::Button::primary;
    if (pointer.kind == Pointer::Kind::move) {
        controller_->drag_to(spot);
        const bool hovers = on_board && !controller_->drag();
        controller_->hover(hovers ? std::optional(spot.rounded()) : std::nullopt);
    } else if (pointer.kind == Pointer::Kind::release && is_primary) {
        controller_->let_go();
    } else if (pointer.kind == Pointer::Kind::wheel && on_board) {
        if (view_->shown() != View::first_person)
            view_->camera().zoom(pointer.notches, board().centre());
    } else if (pointer.kind == Pointer::Kind::press && is_primary && on_board) {
        if (is_setback()) return undo_action()();
        if (controller_->timed() && phase() == Phase::paused) return controller_->start_action()();
        controller_->grab(spot);
    }
}

/// Such a loss gets no card. The board stays as it is until the move is taken back.
bool PlayScreen::is_setback() const {
    return kit_.rules().leisurely && game().outcome() == Outcome::lost;
}

bool PlayScreen::can_undo_move() const {
    // A won game has been entered in the records, and stays as it was.
    return kit_.rules().undoes_moves && !game().moves().empty() && game().outcome() != Outcome::won;
}

Action PlayScreen::undo_action() {
    if (can_undo_move()) {
        return [this] {
            session_.undo_move();
            controller_->hold();
        };
    }
    if (!session_.earlier_game()) return {};
    return [&starter = starter_] { starter.go_to_earlier_game(); };
}

Action PlayScreen::redo_action() {
    if (session_.can_redo_move()) {
        return [this] {
            session_.redo_move();
            controller_->hold();
        };
    }
    if (!session_.later_game()) return {};
    return [&starter = starter_] { starter.go_to_later_game(); };
}

Action PlayScreen::restart_action() {
    return [this] { starter_.restart(ghost_ ? std::optional(ghost_->run()) : std::nullopt); };
}

Action PlayScreen::zoom_action(int steps) {
    if (view_->shown() == View::first_person || !view_->camera().can_zoom(steps)) return {};
    return [this, steps] { view_->camera().zoom(steps, board().centre()); };
}

Action PlayScreen::action_for(Command command) {
    switch (command.id) {
        case CommandId::undo:
            return command.index == only_moves && !can_undo_move() ? Action() : undo_action();
        case CommandId::redo: return redo_action();
        case CommandId::restart: return restart_action();
        case CommandId::pause:
            if (kit_.rules().leisurely) return {};
            return command.index == only_pause ? [this] { suspend(); }
                                               : controller_->pause_action();
        case CommandId::start:
            return phase() == Phase::over ? onward_choice().action : controller_->start_action();
        case CommandId::stop:
            return phase() == Phase::ready || phase() == Phase::over ? Action() : restart_action();
        case CommandId::zoom_in: return zoom_action(1);
        case CommandId::zoom_out: return zoom_action(-1);
        case CommandId::view:
        case CommandId::next_view:
        case CommandId::where:
        case CommandId::read_board: return view_action(command);
        default: return controller_->action_for(command);
    }
}

}  // namespace warren
