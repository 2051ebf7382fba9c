#include "warren/app/app.hpp"
#include "app_parts.hpp"
#include "play/play_screen.hpp"

#include <algorithm>

namespace warren {
namespace {

/// A disk with nothing on it, for a profile that is only the defaults and is never saved.
class NoFiles final : public FileSystem {
    using Text = Result<std::string>;
    static Failure<Message> none() { return fail("disk.not_found"_text); }

    bool exists(const std::string&) override { return false; }
    bool is_folder(const std::string&) override { return false; }
    Result<std::vector<std::string>> files_in(const std::string&) override { return none(); }
    bool same_file(const std::string&, const std::string&) override { return false; }
    std::optional<FileStamp> stamp(const std::string&) override { return {}; }
    Text read_bytes(const std::string&, std::size_t) override { return none(); }
    Text read_start(const std::string&, std::size_t) override { return none(); }
    Text read_text(const std::string&, std::size_t, const TextWatcher&) override { return none(); }
    Status write(const std::string&, std::string_view) override { return none(); }
    Status append(const std::string&, std::string_view) override { return none(); }
    Status rename(const std::string&, const std::string&) override { return none(); }
    Status remove(const std::string&) override { return none(); }
    Status make_folder(const std::string&) override { return none(); }
    Result<std::unique_ptr<FileLock>> lock(const std::string&) override { return none(); }
};

}  // namespace

Layout AppParts::lay_out(Screen& screen) {
    Layout layout(ui.painter(), [this](Command command) { return action_for(command); });
    screen.lay_out(layout);
    if (&screen == &ui.top()) ui.toasts().lay_out(layout);
    return layout;
}

App::App(Host& host, Profile& profile, const Resize& window, const Launch& launch, Millis now)
    : parts_(std::make_unique<AppParts>(host, profile, window, launch)), ui_(parts_->ui) {
    ui_.set_time(now);
    if (launch.game) parts_->starter.play(*launch.game);
    if (launch.file) parts_->opener.open(*launch.file);
    settle();
    if (!launch.game && !launch.file) parts_->editor.recover_draft();
}

App::~App() = default;

void App::handle(const Event& event) {
    // An action may close the screen that it came from.
    const auto kept_alive = ui_.screens();
    const Millis before = ui_.now();
    ui_.set_time(event.time);
    if (std::ranges::any_of(kept_alive, &Screen::shows_game_map) && parts_->session.under_way()) {
        parts_->session.add_time(ui_.now() - before);
    }
    ui_.top().advance();
    ui_.run_deferred();
    const auto also_kept_alive = ui_.screens();
    std::visit([this](const auto& what) { on(what); }, event.what);
    settle();
}

void App::settle() {
    ui_.top().settle();
    ui_.run_deferred();
    if (!parts_->session.has_game() && !ui_.game_is_held()) {
        find_a_game();
        ui_.run_deferred();
    }

    if (std::ranges::any_of(ui_.screens(), &Screen::shows_game_map))
        parts_->session.note_daylight();
    for (const Message& notice : parts_->profile.take_notices()) ui_.tell(notice);
    if (ui_.toasts().expire(ui_.now())) ui_.redraw();
    parts_->session.save_when_due(ui_.now());

    Music music = Music::none;
    for (const auto& screen : ui_.screens()) music = screen->music().value_or(music);
    parts_->host.speaker().play_music(music);
}

void App::find_a_game() {
    if (parts_->session.earlier_game() && !std::exchange(tried_saved_game_, true)) {
        parts_->starter.go_to_earlier_game();
    } else {
        parts_->starter.play_level(Mode::maze, 1);
    }
}

void App::on(const Tick&) {
    ui_.top().tick();
    const bool rippling = ui_.top().controls().rippling();
    if (std::exchange(was_rippling_, rippling) || rippling) ui_.redraw();
}

void App::on(const KeyPress& press) {
    Screen& screen = ui_.top();
    ui_.redraw();
    if (screen.key(press)) return;
    const bool goes_back = press.key.name == KeyName::escape || press.key.name == KeyName::pad_b;
    if (const std::optional<Action> action =
            screen.controls().key(parts_->lay_out(screen), press)) {
        if (*action) (*action)();
    } else if (goes_back && ui_.screens().size() > 1) {
        if (!press.repeat) screen.back();
    } else if (const auto own = screen.shortcut(press)) {
        on(*own);
    } else if (const auto command = ui_.keys().command(press)) {
        on(*command);
    }
}

void App::on(const KeyRelease& release) {
    ui_.top().release(release.key);
}

void App::on(const ElementRequest& request) {
    Screen& screen = ui_.top();
    if (const Action action = screen.controls().request(parts_->lay_out(screen), request)) action();
    ui_.redraw();
}

void App::on(const Pointer& pointer) {
    Screen& screen = ui_.top();
    if (pointer.kind != Pointer::Kind::move) ui_.redraw();
    if (const std::optional<Action> action =
            screen.controls().point(parts_->lay_out(screen), pointer)) {
        if (*action) (*action)();
    } else {
        screen.point(pointer);
    }
}

// The game must hear of it under a menu too, or it would think the stick still pushed.
void App::on(const StickLean& stick) {
    for (const auto& screen : ui_.screens()) screen->lean(stick.lean);
}

void App::on(const Command& command) {
    if (const Action action = parts_->action_for(command)) {
        action();
    } else if (const Message why = parts_->refusal_of(command); !why.empty()) {
        ui_.tell(why);
    }
    ui_.redraw();
}

void App::on(const Resize& resize) {
    ui_.painter().resize(resize);
    ui_.redraw();
}

void App::on(const Attention& attention) {
    if (!attention.present) ui_.top().suspend();
    parts_->preferences.set_focused(attention.focused);
    // The date may have changed meanwhile.
    if (attention.focused) ui_.redraw();
}

void App::on(const FileDrop& drop) {
    if (ui_.top().drop(drop.path)) return;
    if (ui_.game_is_held()) return ui_.tell("open.busy"_text);
    parts_->opener.open({drop.path});
}

void App::on(const SystemChange&) {
    parts_->preferences.apply();
}

const std::vector<Rect>& App::damage() const {
    return ui_.damage();
}

void App::repair() {
    if (!damage().empty()) draw(ui_.take_damage());
}

void App::draw(const std::vector<Rect>& areas) {
    const auto& screens = ui_.screens();
    auto screen = screens.end() - 1;
    while ((*screen)->is_dialog()) --screen;
    std::vector<std::pair<Screen*, Layout>> shown;
    for (; screen != screens.end(); ++screen)
        shown.emplace_back(screen->get(), parts_->lay_out(**screen));
    for (const Rect area : areas) {
        ui_.painter().canvas().set_clip(area);
        for (const auto& [each, layout] : shown) each->controls().paint(layout, each == &ui_.top());
    }
}

std::optional<Millis> App::next_tick() const {
    constexpr Millis notice_poll_ms = 250;

    if (was_rippling_ || ui_.top().controls().rippling()) return ui_.now();
    auto next = sooner(ui_.top().next_tick(), ui_.toasts().next_expiry());
    if (parts_->profile.saving()) next = sooner(next, ui_.now() + notice_poll_ms);
    return sooner(next, parts_->session.save_due());
}

std::string App::title() const {
    Message caption;
    for (const auto& screen : ui_.screens()) caption = screen->caption().value_or(caption);
    return caption.empty() ? "Warren" : Message("window.title"_text, caption).in(language());
}

std::vector<MenuItem> App::menu() const {
    return build_menu(*parts_);
}

bool App::dark() const {
    return ui_.painter().appearance().theme != Theme::garden;
}

Language App::language() const {
    return ui_.painter().appearance().language;
}

ScreenElements App::elements() {
    Screen& screen = ui_.top();
    std::vector<Element> all = screen.controls().elements(parts_->lay_out(screen));
    const auto heading = std::ranges::find(all, Role::heading, &Element::role);
    std::string name = heading == all.end() ? title() : heading->name;
    return {ui_.top_serial(), std::move(name), screen.is_dialog(), std::move(all)};
}

std::optional<TextField> App::text_field() {
    return ui_.top().controls().text_field(parts_->lay_out(ui_.top()));
}

Status App::save_now() {
    ui_.top().suspend();
    parts_->session.save();
    parts_->profile.flush();
    const auto record = parts_->session.recording();
    return record ? record(Progress::unwatched()) : Status();
}

Status draw_still(Host& host, const Replay& replay, Size pixels, Language language) {
    GameResult game = load_game(replay.setup, replay.moves);
    if (!game) return game.failure();

    NoFiles no_files;
    Profile profile(no_files, "none");
    AppParts app(host, profile, {pixels}, {.language = language});
    app.session.begin(std::move(*game), replay.stats);
    const auto screen =
        std::make_shared<PlayScreen>(app.ui, app.session, app.preferences, app.starter,
                                     app.kits[replay.setup.mode], std::nullopt);
    screen->hold_still();
    app.ui.show_game(screen);
    host.canvas().set_clip(Rect::at({}, pixels));
    screen->controls().paint(app.lay_out(*screen), true);
    return {};
}

}  // namespace warren
