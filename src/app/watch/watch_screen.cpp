#include "watch/watch_screen.hpp"

#include <array>

namespace warren {
namespace {

/// In steps a second.
constexpr std::array watching_speeds{1,    2,    5,    10,     20,     50,     100,     200,    500,
                                     1000, 2000, 5000, 10'000, 20'000, 50'000, 100'000, 200'000};

constexpr int watch_row_height = 34;
constexpr int watch_gap = 8;

Rect take_watch_row(Rect& room) {
    const Rect row = room.cut_bottom(watch_row_height);
    room.cut_bottom(watch_gap);
    return row;
}

}  // namespace

WatchScreen::WatchScreen(Ui& owner, Timelapse timelapse)
    : MapScreen(owner, timelapse.grid().size()), timelapse_(std::move(timelapse)) {
    constexpr int longest_seconds = 25;
    speed_ = 2;
    while (speed_ + 1 < watching_speeds.size() &&
           steps_a_second() * longest_seconds < timelapse_.length()) {
        ++speed_;
    }
    play_from_start();
}

int WatchScreen::steps_a_second() const {
    return watching_speeds[speed_];
}

void WatchScreen::change_timelapse(Timelapse timelapse) {
    timelapse_ = std::move(timelapse);
    play_from_start();
}

void WatchScreen::play_from_start() {
    timelapse_.wind_to(0);
    paused_ = false;
    thousandths_ = 0;
    clock_ = ui().now();
}

void WatchScreen::toggle_pause() {
    if (timelapse_.at_end()) return play_from_start();
    paused_ = !paused_;
}

void WatchScreen::step(int by) {
    paused_ = true;
    timelapse_.wind_to(timelapse_.position() + by);
    if (timelapse_.head()) view_.reveal(*timelapse_.head());
}

void WatchScreen::advance() {
    MapScreen::advance();
    const Millis elapsed = ui().now() - clock_.value_or(ui().now());
    clock_ = ui().now();
    if (!running()) return;
    thousandths_ += elapsed * steps_a_second();
    if (thousandths_ < 1000) return;
    const auto steps = std::min<std::int64_t>(thousandths_ / 1000, timelapse_.length());
    thousandths_ %= 1000;
    timelapse_.wind_to(timelapse_.position() + static_cast<int>(steps));
    ui().redraw();
}

void WatchScreen::suspend() {
    clock_.reset();
    MapScreen::suspend();
}

std::optional<Millis> WatchScreen::next_tick() const {
    if (!running()) return held_.next_due();
    return sooner(ui().now() + (1000 - thousandths_) / steps_a_second(), held_.next_due());
}

bool WatchScreen::key(const KeyPress& press) {
    if (ui().keys().command(press) == Command{CommandId::pause}) {
        if (!press.repeat) toggle_pause();
        return true;
    }
    if (!looking_around_) return zoom_steps(press) != 0 && MapScreen::key(press);
    const bool leaves = press.key.name == KeyName::escape || press.key.name == KeyName::pad_b;
    if (leaves) looking_around_ = false;
    return leaves || MapScreen::key(press);
}

Action WatchScreen::action_for(Command command) {
    switch (command.id) {
        case CommandId::pause:
            if (command.index == only_pause) return [this] { paused_ = true; };
            return [this] { toggle_pause(); };
        case CommandId::restart: return [this] { play_from_start(); };
        case CommandId::wait:
        case CommandId::redo: return [this] { step(1); };
        case CommandId::undo: return [this] { step(-1); };
        default: return MapScreen::action_for(command);
    }
}

void WatchScreen::lay_out(Layout& layout) {
    const Narration told = narration();
    add_map(layout, [this] { draw_map(); });
    Rect room = add_side_panel(layout, told.kind, told.name);
    const Rect row = room.cut_top(watch_row_height);
    layout.button(row.column(0, 2, watch_gap), "watch.previous"_text,
                  [this] { turn_algorithm(-1); });
    layout.button(row.column(1, 2, watch_gap), "watch.next"_text, [this] { turn_algorithm(1); });
    room.cut_top(10);
    add_buttons(layout, room);
    add_progress(layout, room, told.tallies);
    if (timelapse_.at_end()) {
        const TextStyle style{14, true, Align::left, layout.palette().accent};
        const int height = layout.paragraph_height(room.width, told.ending, style) + watch_gap;
        layout.paragraph(room.cut_bottom(height), told.ending, style, Role::alert);
    }
    layout.paragraph(room, told.lesson, {.size = 15});
    if (looking_around_) add_prompt(layout, "watch.looking"_text);
}

void WatchScreen::draw_map() {
    const int recent = timelapse_.at_end() ? 0 : std::max(steps_a_second() / 2, 4);
    view_.draw(timelapse_.grid(), [&](Point tile) {
        const int age = timelapse_.age_of(tile).value_or(recent);
        if (age >= recent) return tint_of(tile);
        return over(faded(spotlight, 0.95 * (recent - age) / recent), tint_of(tile));
    });
    draw_over_map();
    if (timelapse_.head() && !timelapse_.at_end())
        view_.draw_cursor(*timelapse_.head(), 6, rgb(0xFFFFFF));
}

void WatchScreen::add_progress(Layout& layout, Rect& room, std::span<const Tally> tallies) {
    const Palette& palette = layout.palette();
    std::vector<Meaning> meanings = legend();
    meanings.push_back({spotlight, "watch.recent"_text});
    Rect key = room.cut_bottom(26).cut_top(20);
    const int width = key.width / static_cast<int>(meanings.size());
    for (const Meaning& meaning : meanings) {
        Rect entry = key.cut_left(width);
        const Rect swatch = Rect::around(entry.cut_left(12).centre(), {12, 12});
        layout.rounded(swatch, 3, over(meaning.colour, palette.map_floor));
        layout.outline(swatch, 3, 1, palette.soft_ink);
        entry = entry.inset(4, 0);
        layout.text(entry, meaning.words, {.size = 13, .colour = palette.soft_ink});
    }
    layout.bar(room.cut_bottom(18).inset(0, 5), 1.0 * timelapse_.position() / timelapse_.length(),
               palette.accent);
    constexpr int tally_height = 22;
    Rect rows = room.cut_bottom(tally_height * static_cast<int>(tallies.size()));
    for (const Tally& tally : tallies) {
        Rect row = rows.cut_top(tally_height);
        const Rect count = row.cut_right(90);
        layout.text(row, tally.counted, soft_text(layout, 15));
        layout.text(count, number_text(tally.count), {17, true, Align::right});
    }
}

void WatchScreen::add_buttons(Layout& layout, Rect& room) {
    const Rect last = take_watch_row(room);
    Rect zoom = take_watch_row(room);
    const Rect ends = take_watch_row(room);
    const Rect steps = take_watch_row(room);
    const auto half = [](Rect row, int index) { return row.column(index, 2, watch_gap); };
    add_speed(layout, take_watch_row(room));
    layout.button(half(steps, 0), "watch.step_back"_text, [this] { step(-1); });
    layout.button(half(steps, 1), "watch.step"_text, [this] { step(1); });
    layout.button(half(ends, 0), "command.restart"_text, [this] { play_from_start(); });
    layout.button(half(ends, 1), "watch.finish"_text,
                  [this] { timelapse_.wind_to(timelapse_.length()); });
    add_zoom_buttons(layout, zoom, view_, subject());
    layout.button(
        zoom, "watch.look"_text, [this] { looking_around_ = !looking_around_; },
        looking_around_ ? Emphasis::selected : Emphasis::plain);
    const TextId onward = timelapse_.at_end() ? "watch.again"_text : "watch.go_on"_text;
    layout.button(
        half(last, 0), running() ? "command.pause"_text : onward, [this] { toggle_pause(); },
        Emphasis::primary);
    layout.button(half(last, 1), "page.back"_text, [this] { back(); });
}

void WatchScreen::add_speed(Layout& layout, Rect row) {
    for (const int by : {-1, 1}) {
        const Rect area = by < 0 ? row.cut_left(row.height) : row.cut_right(row.height);
        const int fastest = static_cast<int>(watching_speeds.size()) - 1;
        const int next = std::clamp(static_cast<int>(speed_) + by, 0, fastest);
        layout.tile(area, by < 0 ? "watch.slower"_text : "watch.faster"_text,
                    [this, next] { speed_ = next; });
        layout.decoration(area, [by](Painter& painter, Rect place) {
            painter.chevron(place.centre(), by < 0 ? Direction::left : Direction::right,
                            painter.palette().ink);
        });
    }
    layout.text(row.inset(6, 0), {"watch.speed"_text, steps_a_second()}, {14, true, Align::centre});
}

}  // namespace warren
