#include "replay/replay_viewer.hpp"

#include <cmath>

#include "play/captions.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"

namespace warren {
namespace {

constexpr int transport_height = 64;
constexpr int slowest_replay_power = -2;
constexpr int fastest_replay_power = 4;
constexpr Millis replay_lead_in_ms = 600;

/// Moves that are later than this are not made up for.
constexpr Millis longest_replay_lag = 100;

Message speed_caption(int power) {
    return power < 0 ? Message("viewer.slower"_text, 1 << -power)
                     : Message("viewer.faster"_text, 1 << power);
}

}  // namespace

ReplayViewer::ReplayViewer(Ui& owner, Playback playback, const GameKit& kit, const Session& session,
                           GameStarter& starter, FileSaver& saver)
    : Screen(owner),
      playback_(std::move(playback)),
      kit_(kit),
      session_(session),
      starter_(starter),
      saver_(saver) {
    seek(0);
    if (!at_end()) next_move_ = owner.now() + replay_lead_in_ms;
}

std::optional<Message> ReplayViewer::caption() const {
    return Message("viewer.title"_text, kind_caption(playback_.game()->setup()));
}

Rect ReplayViewer::board() const {
    Rect pixels = board_pixels(ui().painter().viewport());
    pixels.cut_top(
        std::min(ui().painter().viewport().to_pixels(transport_height), pixels.height - 1));
    return pixels;
}

Rect ReplayViewer::transport() const {
    return {0, 0, ui().painter().viewport().units().width - side_panel_width, transport_height};
}

Rect ReplayViewer::track() const {
    Rect room = transport().inset(0, 10);
    room.cut_left(212);
    room.cut_right(146);
    return room;
}

void ReplayViewer::lay_out(Layout& layout) {
    view_->update(board(), ui().now());
    view_->lay_out(layout, Role::picture);
    layout.keep_clear(layout.viewport().to_pixels(transport()));
    add_transport(layout);
    add_panel(layout);
    const bool ended = playback_.game()->outcome() != Outcome::playing;
    add_prompt(layout, ended ? view_->summary(playback_.stats()).title : view_->notice());
}

void ReplayViewer::add_transport(Layout& layout) {
    const Palette& palette = layout.palette();
    Rect strip = transport();
    layout.fill(strip, palette.paper);
    layout.fill(strip.cut_bottom(2), palette.line);
    Rect room = strip.inset(14, 10);
    add_step_button(layout, room.cut_left(56).cut_left(48), Direction::left);
    add_pause_button(layout, room.cut_left(72).cut_left(64));
    add_step_button(layout, room.cut_left(48), Direction::right);
    layout.text(room.cut_right(116),
                {"panel.out_of"_text, playback_.position(), playback_.length()},
                {16, true, Align::right});

    const double share = static_cast<double>(playback_.position()) /
                         static_cast<double>(std::max<std::size_t>(playback_.length(), 1));
    const Rect bar = Rect::around(track().centre(), {track().width, 10});
    layout.bar(bar, share, palette.accent);
    const Rect knob =
        Rect::around({bar.x + static_cast<int>(bar.width * share), bar.centre().y}, {22, 22});
    layout.rounded(knob, 11, palette.accent);
    layout.rounded(knob.inset(5), 6, palette.paper);
}

void ReplayViewer::add_step_button(Layout& layout, Rect area, Direction direction) {
    const int by = neighbour({}, direction).x;
    layout.tile(area, by < 0 ? "watch.step_back"_text : "watch.step"_text,
                [this, by] { step(by); });
    layout.decoration(area, [=, centre = area.centre()](Painter& painter, Rect) {
        painter.chevron(centre - Point{3 * by, 0}, direction, painter.palette().ink);
        painter.line(centre + Point{6 * by, -6}, centre + Point{6 * by, 6}, 2.5,
                     painter.palette().ink);
    });
}

void ReplayViewer::add_pause_button(Layout& layout, Rect area) {
    const bool running = next_move_.has_value();
    layout.tile(area, running ? "command.pause"_text : "command.start"_text,
                action_for({CommandId::pause}), Emphasis::primary);
    layout.decoration(area, [running, centre = area.centre()](Painter& painter, Rect) {
        const auto stroke = [&](Point from, Point to, double thickness) {
            painter.line(centre + from, centre + to, thickness, painter.palette().on_accent);
        };
        if (running) {
            for (const int x : {-5, 5}) stroke({x, -7}, {x, 7}, 5);
            return;
        }
        for (int y = -8; y <= 8; y += 2) stroke({-5, y}, {8, 0}, 4);
        stroke({-5, -8}, {-5, 8}, 4);
    });
}

void ReplayViewer::add_panel(Layout& layout) {
    const std::shared_ptr<const Game> game = playback_.game();
    const RunStats stats = playback_.stats();
    const Readout readout = view_->readout(stats);
    Rect room = add_panel_top(layout, *game, readout, stats.elapsed_ms).rest;

    Rect buttons = room.cut_bottom(150);
    layout.stepper(buttons.cut_top(50).cut_top(42), "viewer.speed"_text,
                   speed_caption(speed_power_), [this](int by) { change_speed(by); });
    Action play_on;
    if (game->outcome() == Outcome::playing)
        play_on = [this] { starter_.play(playback_.so_far()); };
    layout.button(buttons.cut_top(50).cut_top(42), "viewer.play_on"_text, play_on);
    layout.button(buttons.cut_top(42), "page.back"_text, [this] { back(); });

    Rect keys = room.cut_bottom(2 * key_row_height + 10);
    add_key_row(layout, keys.cut_top(key_row_height), "← →", "viewer.step"_text);
    add_key_row(layout, keys.cut_top(key_row_height), "↑ ↓", "viewer.speed"_text);
    view_->add_overview(layout, room.cut_top(std::min(room.height - 8, room.width)));
}

Millis ReplayViewer::move_ms() const {
    return std::max<Millis>(std::llround(std::ldexp(view_->replay_ms(), -speed_power_)), 1);
}

void ReplayViewer::seek(std::size_t target) {
    const std::shared_ptr<const Game> before = playback_.game();
    playback_.seek(target);
    if (!view_ || playback_.game() != before) {
        const Camera camera = view_ ? view_->camera() : Camera();
        view_ = kit_.make_view(ui().painter(), playback_.game());
        view_->camera() = camera;
    }
    view_->set_speed(std::ldexp(1.0, speed_power_));
    view_->update(board(), ui().now());
    ui().redraw();
}

void ReplayViewer::step(int by) {
    next_move_.reset();
    if (by > 0 || playback_.position() > 0) seek(playback_.position() + by);
}

void ReplayViewer::toggle_pause() {
    if (next_move_) return next_move_.reset();
    if (at_end()) seek(0);
    if (!at_end()) next_move_ = ui().now() + move_ms();
}

void ReplayViewer::change_speed(int by) {
    speed_power_ = std::clamp(speed_power_ + by, slowest_replay_power, fastest_replay_power);
}

void ReplayViewer::advance() {
    const Millis now = ui().now();
    if (next_move_) next_move_ = std::max(*next_move_, now - longest_replay_lag);
    while (next_move_ && *next_move_ <= now) {
        seek(playback_.position() + 1);
        next_move_ = at_end() ? std::nullopt : std::optional(*next_move_ + move_ms());
    }
}

void ReplayViewer::settle() {
    view_->update(board(), ui().now());
    for (const Effect effect : view_->take_sounds()) ui().sound(effect);
    if (std::exchange(was_moving_, view_->moving()) || was_moving_) ui().redraw();
}

std::optional<Millis> ReplayViewer::next_tick() const {
    return view_->moving() || was_moving_ ? ui().now() : next_move_;
}

void ReplayViewer::suspend() {
    next_move_.reset();
    dragging_ = false;
    ui().redraw();
}

bool ReplayViewer::key(const KeyPress& press) {
    // A gamepad has no Tab, so its arrows are left to move the focus.
    if (is_pad_button(press.key.name)) return false;
    if (ui().keys().command(press) == Command{CommandId::pause}) {
        toggle_pause();
        return true;
    }
    const auto direction = ui().keys().direction(press);
    if (!direction) return false;
    const Point way = neighbour({}, *direction);
    way.x != 0 ? step(way.x) : change_speed(-way.y);
    return true;
}

void ReplayViewer::point(const Pointer& pointer) {
    const Point unit = ui().painter().viewport().to_units(pointer.pixel);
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

Action ReplayViewer::save_action(Command command) {
    return saver_.action_for(command, playback_.game(), playback_.stats());
}

Action ReplayViewer::action_for(Command command) {
    switch (command.id) {
        case CommandId::pause:
            if (command.index == only_pause) return [this] { suspend(); };
            return [this] { toggle_pause(); };
        case CommandId::start: return next_move_ ? Action() : [this] { toggle_pause(); };
        case CommandId::restart: return [this] { seek(0); };
        case CommandId::undo: return [this] { step(-1); };
        case CommandId::redo: return [this] { step(1); };
        case CommandId::zoom_in: return [this] { view_->camera().zoom(1, board().centre()); };
        case CommandId::zoom_out: return [this] { view_->camera().zoom(-1, board().centre()); };
        case CommandId::save_replay:
            return [this] {
                seek(playback_.length());
                save_action({CommandId::save_replay})();
            };
        default: return save_action(command);
    }
}

void ReplayOpener::watch(Replay replay, bool from_file) {
    run_job(
        ui_, "job.opening"_text,
        [replay = std::move(replay)](Progress& progress) {
            return Playback::load(replay, progress);
        },
        [this, from_file](Result<Playback> playback) {
            if (!playback) return report(ui_, "open.failed"_text, playback.error());
            const Game& game = *playback->game();
            const GameKit& kit = kits_[game.setup().mode];
            if (game.setup().view == View::top) session_.note_daylight_on(game);
            if (from_file && playback->wins() && kit.rules().has_route) session_.note_help_on(game);
            if (ui_.return_to<ReplayViewer>()) ui_.close(ui_.top());
            ui_.open<ReplayViewer>(std::move(*playback), kit, session_, starter_, saver_);
        });
}

void ReplayOpener::offer_answer() {
    const Game& game = session_.game();
    if (!game.fastest()) return ui_.tell(game.describe_board());
    if (game.outcome() == Outcome::won) return watch_answer();
    const int owed = *game.fastest() - session_.moves_tried();
    if (owed > 0) return ui_.tell({"answer.try_first"_text, owed});
    ui_.open<Question>("answer.title"_text, "answer.question"_text,
                       std::vector<Choice>{{"answer.watch"_text, [this] { watch_answer(); }},
                                           {"answer.keep_trying"_text, {}}});
}

void ReplayOpener::watch_answer() {
    const std::shared_ptr<Game> from_start = session_.game().clone();
    from_start->rewind(0);
    run_job(
        ui_, "job.thinking"_text,
        [from_start](Progress& progress) { return from_start->solve(progress); },
        [this, from_start](Result<std::vector<Move>> moves) {
            if (!moves) return ui_.tell(moves.error());
            session_.count_hint();
            watch({from_start->setup(), std::move(*moves), {.hints = 1}});
        });
}

}  // namespace warren
