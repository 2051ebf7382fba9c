#include "warren/app/app.hpp"

#include "editor/editing.hpp"
#include "menu.hpp"
#include "opening_games.hpp"
#include "play/starting.hpp"
#include "shell/orders.hpp"

#include <algorithm>

namespace warren {
namespace {

void draw_screen(Screen& screen) {
    screen.controls().clear();
    screen.draw();
}

}  // namespace

App::App(Host& host, Profile& profile, const Resize& window, const Launch& launch, Millis now)
    : stage_(std::make_unique<Stage>(host, profile, window, launch)) {
    stage_->set_time(now);
    if (launch.game) play(*stage_, *launch.game);
    if (launch.file) open_file(*stage_, *launch.file);
    settle();
    if (!launch.game && !launch.file) recover_draft(*stage_);
}

App::~App() = default;

void App::handle(const Event& event) {
    // An action may close the screen that it came from.
    const auto kept_alive = stage_->screens();
    const Millis before = stage_->now();
    stage_->set_time(event.time);
    if (std::ranges::any_of(kept_alive, &Screen::shows_game_map)) {
        Session& session = stage_->session();
        const Game& game = session.game();
        const bool under_way = !game.moves().empty() && game.outcome() == Outcome::playing;
        if (under_way) session.add_time(stage_->now() - before);
    }
    stage_->top().advance();
    stage_->run_deferred();
    const auto also_kept_alive = stage_->screens();
    std::visit([this](const auto& what) { on(what); }, event.what);
    settle();
}

void App::settle() {
    Stage& stage = *stage_;
    stage.top().settle();
    stage.run_deferred();
    if (!stage.session().has_game() && !stage.game_is_held()) find_a_game();

    for (const Message& notice : stage.profile().take_notices()) stage.tell(notice);
    if (stage.toasts().expire(stage.now())) stage.redraw();
    stage.save_game_when_due();

    Music music = Music::none;
    for (const auto& screen : stage.screens()) music = screen->music().value_or(music);
    stage.host().speaker().play_music(music);
}

void App::find_a_game() {
    if (stage_->session().earlier_game() && !std::exchange(tried_saved_game_, true)) {
        go_to_earlier_game(*stage_);
    } else {
        play_level(*stage_, Mode::maze, 1);
    }
}

void App::refresh_controls() {
    // Keys may come faster than frames, and must not meet the controls of an older screen.
    const Clip nothing(stage_->painter().canvas(), {});
    draw_screen(stage_->top());
}

void App::on(const Tick&) {
    stage_->top().tick();
    const bool rippling = stage_->top().controls().rippling();
    if (std::exchange(was_rippling_, rippling) || rippling) stage_->redraw();
}

void App::on(const KeyPress& press) {
    Screen& screen = stage_->top();
    stage_->redraw();
    key_may_type_ = false;
    if (screen.key(press)) return;
    refresh_controls();
    key_may_type_ = screen.controls().focused_field().has_value();
    if (const std::optional<Action> action = screen.controls().key(press)) {
        if (*action) (*action)();
    } else if (press.key.name == KeyName::escape || press.key.name == KeyName::pad_b) {
        if (!press.repeat) screen.back();
    } else if (const auto order = stage_->keymap().order(press)) {
        obey(*stage_, *order);
    }
}

void App::on(const KeyRelease& release) {
    key_may_type_ = true;
    stage_->top().release(release.key);
}

void App::on(const Typing& typing) {
    if (!key_may_type_) return;
    refresh_controls();
    if (const Action action = stage_->top().controls().type(typing.text)) action();
    stage_->redraw();
}

void App::on(const Pointer& pointer) {
    Screen& screen = stage_->top();
    if (pointer.kind != Pointer::Kind::move) {
        refresh_controls();
        stage_->redraw();
    }
    if (const std::optional<Action> action = screen.controls().point(pointer)) {
        if (*action) (*action)();
    } else {
        screen.point(pointer);
    }
}

void App::on(const Order& order) {
    obey(*stage_, order);
    stage_->redraw();
}

void App::on(const Resize& resize) {
    stage_->painter().resize(resize);
    stage_->redraw();
}

void App::on(const Attention& attention) {
    if (!attention.present) stage_->top().suspend();
    stage_->set_focused(attention.focused);
}

void App::on(const FileDrop& drop) {
    if (stage_->top().drop(drop.path)) return;
    if (stage_->game_is_held()) return stage_->tell("open.busy"_text);
    open_file(*stage_, {drop.path});
}

void App::on(const SystemChange&) {
    stage_->apply_settings();
}

Rect App::take_damage() {
    return stage_->take_damage();
}

void App::draw(Rect pixels) {
    Painter& painter = stage_->painter();
    painter.canvas().set_clip(pixels);
    const auto& screens = stage_->screens();
    auto lowest = screens.end() - 1;
    while ((*lowest)->is_dialog()) --lowest;
    for (int pass = 0; pass < 2; ++pass) {
        for (auto screen = lowest; screen != screens.end(); ++screen) draw_screen(**screen);
        if (stage_->top().controls().drew_focus()) break;
    }
    stage_->toasts().draw(painter);
}

std::optional<Millis> App::next_tick() const {
    constexpr Millis notice_poll_ms = 250;
    Stage& stage = *stage_;
    if (was_rippling_ || stage.top().controls().rippling()) return stage.now();
    auto next = sooner(stage.top().next_tick(), stage.toasts().next_expiry());
    if (stage.profile().saving()) next = sooner(next, stage.now() + notice_poll_ms);
    return sooner(next, stage.save_due());
}

std::string App::title() const {
    Message caption;
    for (const auto& screen : stage_->screens()) caption = screen->caption().value_or(caption);
    return caption.empty() ? "Warren" : Message("window.title"_text, caption).in(language());
}

std::vector<MenuItem> App::menu() const {
    return build_menu(*stage_);
}

bool App::dark() const {
    return stage_->painter().appearance().theme != Theme::garden;
}

Language App::language() const {
    return stage_->painter().appearance().language;
}

std::optional<Rect> App::text_field() const {
    const auto units = stage_->top().controls().focused_field();
    if (!units) return std::nullopt;
    return stage_->painter().viewport().to_pixels(*units);
}

Status App::save_now() {
    Session& session = stage_->session();
    stage_->top().suspend();
    if (session.has_game()) stage_->profile().save_games(session.take_games_to_save());
    stage_->profile().flush();
    return stage_->record_replay();
}

}  // namespace warren
