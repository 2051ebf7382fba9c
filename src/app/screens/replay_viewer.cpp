#include "screens/replay_viewer.hpp"

#include <cmath>

#include "files/saving.hpp"
#include "play/captions.hpp"
#include "play/panel.hpp"
#include "play/presenters.hpp"
#include "play/prompts.hpp"
#include "play/snake_play.hpp"
#include "play/starting.hpp"
#include "screens/parts.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"

namespace warren {
namespace {

constexpr int transport_height = 64;
constexpr int slowest_replay_power = -2;
constexpr int fastest_replay_power = 4;
constexpr Millis replay_lead_in_ms = 600;
constexpr Millis replay_step_ms = 170;

/// Moves that are later than this are not made up for.
constexpr Millis longest_replay_lag = 100;

Message speed_caption(int power) {
    return power < 0 ? Message("viewer.slower"_text, 1 << -power)
                     : Message("viewer.faster"_text, 1 << power);
}

}  // namespace

ReplayViewer::ReplayViewer(Stage& owner, Playback playback)
    : Screen(owner), playback_(std::move(playback)) {
    seek(0);
    if (!at_end()) next_move_ = owner.now() + replay_lead_in_ms;
}

std::optional<Message> ReplayViewer::caption() const {
    return Message("viewer.title"_text, kind_caption(playback_.game()->setup()));
}

std::optional<Music> ReplayViewer::music() const {
    return presenter_of(playback_.game()->setup().mode).music;
}

Rect ReplayViewer::board() const {
    Rect pixels = board_pixels(stage().painter());
    pixels.cut_top(
        std::min(stage().painter().viewport().to_pixels(transport_height), pixels.height - 1));
    return pixels;
}

Rect ReplayViewer::transport() const {
    return {0, 0, stage().painter().viewport().units().width - side_panel_width, transport_height};
}

Rect ReplayViewer::track() const {
    Rect room = transport().inset(0, 10);
    room.cut_left(212);
    room.cut_right(146);
    return room;
}

void ReplayViewer::draw() {
    view_->update(board());
    {
        const Clip clip(stage().painter().canvas(), board());
        view_->draw();
        if (playback_.game()->outcome() != Outcome::playing) {
            draw_prompt(stage().painter(), view_->summary(playback_.conduct()).title);
        }
    }
    draw_transport();
    draw_panel();
}

void ReplayViewer::draw_transport() {
    Painter& painter = stage().painter();
    const Palette& palette = painter.palette();
    Rect strip = transport();
    painter.fill(strip, palette.paper);
    painter.fill(strip.cut_bottom(2), palette.line);
    Rect room = strip.inset(14, 10);
    draw_step_button(room.cut_left(56).cut_left(48), Direction::left);
    draw_pause_button(room.cut_left(72).cut_left(64));
    draw_step_button(room.cut_left(48), Direction::right);
    painter.text(room.cut_right(116),
                 {"panel.out_of"_text, playback_.position(), playback_.length()},
                 {16, true, Align::right});

    const double share = static_cast<double>(playback_.position()) /
                         static_cast<double>(std::max<std::size_t>(playback_.length(), 1));
    const Rect bar = Rect::around(track().centre(), {track().width, 10});
    painter.bar(bar, share, palette.accent);
    const Rect knob =
        Rect::around({bar.x + static_cast<int>(bar.width * share), bar.centre().y}, {22, 22});
    painter.rounded(knob, 11, palette.accent);
    painter.rounded(knob.inset(5), 6, palette.paper);
}

void ReplayViewer::draw_step_button(Rect area, Direction direction) {
    const int by = neighbour({}, direction).x;
    controls().tile(area, [this, by] { step(by); });
    Painter& painter = stage().painter();
    const Point centre = area.centre();
    painter.chevron(centre - Point{3 * by, 0}, direction, painter.palette().ink);
    painter.line(centre + Point{6 * by, -6}, centre + Point{6 * by, 6}, 2.5, painter.palette().ink);
}

void ReplayViewer::draw_pause_button(Rect area) {
    controls().tile(area, action_for({Command::pause}), Emphasis::primary);
    Painter& painter = stage().painter();
    const Pixel ink = painter.palette().on_accent;
    const Point centre = area.centre();
    if (next_move_) {
        for (const int x : {-5, 5})
            painter.line(centre + Point{x, -7}, centre + Point{x, 7}, 5, ink);
        return;
    }
    for (int y = -8; y <= 8; y += 2) {
        painter.line(centre + Point{-5, y}, centre + Point{8, 0}, 4, ink);
    }
    painter.line(centre + Point{-5, -8}, centre + Point{-5, 8}, 4, ink);
}

void ReplayViewer::draw_panel() {
    const std::shared_ptr<const Game> game = playback_.game();
    const Conduct conduct = playback_.conduct();
    const Readout readout = view_->readout(conduct);
    Rect room = draw_panel_top(stage(), *game, readout, conduct.elapsed_ms).rest;

    Rect buttons = room.cut_bottom(150);
    controls().stepper(buttons.cut_top(50).cut_top(42), "viewer.speed"_text,
                       speed_caption(speed_power_), [this](int by) { change_speed(by); });
    Action play_on;
    if (game->outcome() == Outcome::playing)
        play_on = [this] { play(stage(), playback_.so_far()); };
    controls().button(buttons.cut_top(50).cut_top(42), "viewer.play_on"_text, play_on);
    controls().button(buttons.cut_top(42), "page.back"_text, [this] { back(); });

    Painter& painter = stage().painter();
    Rect keys = room.cut_bottom(2 * key_row_height + 10);
    draw_key_row(painter, keys.cut_top(key_row_height), "← →", "viewer.step"_text);
    draw_key_row(painter, keys.cut_top(key_row_height), "↑ ↓", "viewer.speed"_text);
    view_->draw_overview(room.cut_top(std::min(room.height - 8, room.width)));
}

Millis ReplayViewer::move_ms() const {
    const std::shared_ptr<const Game> game = playback_.game();
    Millis usual = game->facts().period_ms.value_or(replay_step_ms);
    const auto* const duel = dynamic_cast<const DuelGame*>(game.get());
    if (duel != nullptr && duel->finished_round()) usual = round_end_ms;
    return std::max<Millis>(std::llround(std::ldexp(usual, -speed_power_)), 1);
}

void ReplayViewer::seek(std::size_t target) {
    const std::shared_ptr<const Game> before = playback_.game();
    playback_.seek(target);
    if (!view_ || playback_.game() != before) {
        const Camera camera = view_ ? view_->camera() : Camera();
        view_ = presenter_of(before->setup().mode).make_view(stage(), playback_.game());
        view_->camera() = camera;
    }
    view_->set_speed(std::ldexp(1.0, speed_power_));
    view_->update(board());
    stage().redraw();
}

void ReplayViewer::step(int by) {
    next_move_.reset();
    if (by > 0 || playback_.position() > 0) seek(playback_.position() + by);
}

void ReplayViewer::toggle_pause() {
    if (next_move_) return next_move_.reset();
    if (at_end()) seek(0);
    if (!at_end()) next_move_ = stage().now() + move_ms();
}

void ReplayViewer::change_speed(int by) {
    speed_power_ = std::clamp(speed_power_ + by, slowest_replay_power, fastest_replay_power);
}

void ReplayViewer::advance() {
    const Millis now = stage().now();
    if (next_move_) next_move_ = std::max(*next_move_, now - longest_replay_lag);
    while (next_move_ && *next_move_ <= now) {
        seek(playback_.position() + 1);
        next_move_ = at_end() ? std::nullopt : std::optional(*next_move_ + move_ms());
    }
}

void ReplayViewer::settle() {
    view_->update(board());
    if (std::exchange(was_moving_, view_->moving()) || was_moving_) stage().redraw();
}

std::optional<Millis> ReplayViewer::next_tick() const {
    return view_->moving() || was_moving_ ? stage().now() : next_move_;
}

void ReplayViewer::suspend() {
    next_move_.reset();
    dragging_ = false;
    stage().redraw();
}

bool ReplayViewer::key(const KeyPress& press) {
    // A gamepad has no Tab, so its arrows are left to move the focus.
    if (is_pad_button(press.key.name)) return false;
    if (stage().keymap().order(press) == Order{Command::pause}) {
        toggle_pause();
        return true;
    }
    const auto direction = stage().keymap().direction(press);
    if (!direction) return false;
    const Point way = neighbour({}, *direction);
    way.x != 0 ? step(way.x) : change_speed(-way.y);
    return true;
}

void ReplayViewer::point(const Pointer& pointer) {
    const Point unit = stage().painter().viewport().to_units(pointer.pixel);
    const Rect bar = track();
    if (pointer.kind == Pointer::Kind::wheel)
        view_->camera().zoom(pointer.notches, board().centre());
    if (pointer.kind == Pointer::Kind::release) dragging_ = false;
    if (pointer.kind == Pointer::Kind::press) dragging_ = bar.inset(-12, 0).contains(unit);
    if (!dragging_) return;
    const double share = std::clamp(static_cast<double>(unit.x - bar.x) / bar.width, 0.0, 1.0);
    next_move_.reset();
    seek(std::llround(share * static_cast<double>(playback_.length())));
}

Action ReplayViewer::save_action(Order order) {
    return saving_action(stage(), order, playback_.game(), playback_.conduct());
}

Action ReplayViewer::action_for(Order order) {
    switch (order.command) {
        case Command::pause:
            if (order.index == only_pause) return [this] { suspend(); };
            return [this] { toggle_pause(); };
        case Command::start: return next_move_ ? Action() : [this] { toggle_pause(); };
        case Command::restart: return [this] { seek(0); };
        case Command::undo: return [this] { step(-1); };
        case Command::redo: return [this] { step(1); };
        case Command::zoom_in: return [this] { view_->camera().zoom(1, board().centre()); };
        case Command::zoom_out: return [this] { view_->camera().zoom(-1, board().centre()); };
        case Command::save_replay:
            return [this] {
                seek(playback_.length());
                save_action({Command::save_replay})();
            };
        default: return save_action(order);
    }
}

void watch_replay(Stage& stage, Replay replay, bool from_file) {
    run_job(
        stage, "job.opening"_text,
        [replay = std::move(replay)](Progress& progress) {
            return Playback::load(replay, progress);
        },
        [&stage, from_file](Result<Playback> playback) {
            if (!playback) return report(stage, "open.failed"_text, playback.error());
            if (from_file && playback->wins())
                stage.session().note_help_on(playback->game()->map().grid);
            if (return_to<ReplayViewer>(stage)) stage.close(stage.top());
            stage.open<ReplayViewer>(std::move(*playback));
        });
}

}  // namespace warren
