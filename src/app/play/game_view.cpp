#include "play/game_view.hpp"
#include "play/captions.hpp"
#include "ui/page.hpp"

namespace warren {
namespace {

Rect add_gauge(Layout& layout, Rect& room, const Gauge& gauge) {
    const Palette& palette = layout.palette();
    const Rect whole = room.cut_top(26);
    Rect row = whole;
    if (gauge.icon) layout.sprite({*gauge.icon}, row.cut_left(28).centre() - Point{3, 0}, 24);
    const Rect value = row.cut_right(std::min(layout.text_width(gauge.value, {17, true}) + 8, 112));
    layout.text(row, gauge.label, soft_text(layout, 15));
    layout.text(value, gauge.value,
                {17, true, Align::right, gauge.alarming ? palette.warning : palette.ink});
    if (gauge.bar) {
        layout.bar(room.cut_top(14).inset(0, 3), *gauge.bar,
                   gauge.alarming ? palette.warning : palette.accent);
    }
    return whole;
}

}  // namespace

void GameView::update(Rect pixels, Millis time) {
    const std::optional<Millis> before = std::exchange(last_update_, time);
    const std::size_t moves = game_->moves().size();
    if (moves != moves_seen_) {
        cursor_.reset();
        follow_moves(moves > std::exchange(moves_seen_, moves));
    }
    follow_time();

    camera_.frame(pixels, board_size(), natural_tile(pixels));
    if (before && !painter_.appearance().reduced_motion) {
        // After a still spell, the time since the last update is not time spent gliding.
        camera_.glide_toward(camera_target(), std::min<Millis>(time - *before, 50));
    } else {
        camera_.look_at(camera_target());
    }
}

Spot GameView::camera_target() const {
    return camera_is_held_ ? camera_.centre_that_shows(centre_of_interest()) : centre_of_interest();
}

void GameView::lay_out(Layout& layout, Role role) {
    layout.map(camera_.view(), role, "element.board"_text, speech_.value(surroundings()), [this] {
        draw();
        if (!cursor_ || shown_ == View::first_person) return;
        painter_.shapes().outline(camera_.area_of(*cursor_), camera_.tile() / 5.0,
                                  painter_.viewport().to_pixels(3), spotlight);
    });
    add_answer(layout);
    const auto keep_clear = [&](Point tile) {
        layout.keep_clear(camera_.area_of(tile).inset(-camera_.tile() / 4));
    };
    std::ranges::for_each(heads(), keep_clear);
    std::ranges::for_each(hint(), keep_clear);
}

// A screen reader has it from the board's value, so this is only for the eye.
void GameView::add_answer(Layout& layout) {
    std::string said = speech_.last_answer().in(painter_.appearance().language);
    if (said.empty()) return;
    if (said.front() >= 'a' && said.front() <= 'z') said.front() += 'A' - 'a';
    const Message words = Message::verbatim(said);
    const TextStyle style{15, true, Align::centre};
    const Rect room = layout.viewport().to_units(camera_.view()).inset(10);
    const Rect place =
        Rect::at(room.corner(), {std::min(layout.text_width(words, style) + 28, room.width), 34});
    layout.card(place, 14);
    layout.decoration(place,
                      [=](Painter& on, Rect area) { on.text(area.inset(10, 0), words, style); });
}

void GameView::read_toward(Direction direction) {
    const Point next = neighbour(cursor_.value_or(game_->player()), direction);
    if (!game_->size().contains(next)) return speech_.answer("ear.edge"_text);
    cursor_ = next;
    speech_.answer({"ear.tile"_text, describe_tile(next), next.x + 1, next.y + 1});
}

void GameView::report_bump() {
    cue(Effect::bump, now());
    speech_.report("ear.blocked"_text);
}

std::vector<Effect> GameView::take_sounds() {
    std::vector<Effect> due;
    while (!cues_.empty() && cues_.begin()->first <= now()) {
        due.push_back(cues_.extract(cues_.begin()).mapped());
    }
    return due;
}

Millis GameView::glide_ms(Millis usual) const {
    if (painter_.appearance().reduced_motion) return 0;
    return static_cast<Millis>(static_cast<double>(usual) / speed_);
}

Message clock_text(std::int64_t elapsed_ms) {
    const std::int64_t seconds = elapsed_ms / 1000;
    return Message::verbatim(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                             std::to_string(seconds % 60));
}

PanelTop add_panel_top(Layout& layout, const Game& game, const Readout& readout,
                       std::int64_t elapsed_ms) {
    const auto [kind, board] =
        readout.names.value_or(std::pair(kind_caption(game.setup()), board_caption(game)));
    Rect room = add_side_panel(layout, kind, board);
    for (const Gauge& gauge : readout.gauges) add_gauge(layout, room, gauge);
    const GameRules& rules = game.rules();
    const Rect clock = rules.leisurely
                           ? Rect()
                           : add_gauge(layout, room, {"panel.time"_text, clock_text(elapsed_ms)});
    if (game.is_generated() || game.setup().is_fresh() || rules.has_chance) {
        add_gauge(layout, room, {"panel.seed"_text, number_text(game.setup().seed)});
    }
    room.cut_top(12);
    return {clock, room};
}

Rect add_panel_middle(Layout& layout, Rect room, GameView& view, const Message& warning) {
    constexpr int warning_height = 44;
    const int overview_height = std::min(room.height - warning_height - 12, room.width);
    const Rect overview = room.cut_top(overview_height);
    view.add_overview(layout, overview);
    if (warning.empty()) return overview;
    room.cut_top(9);
    const Rect box = room.cut_top(warning_height);
    layout.outline(box, 10, 2, layout.palette().warning);
    const TextStyle style{13, true, Align::centre, layout.palette().warning};
    const int width = box.width - 14;
    const int height = std::min(layout.paragraph_height(width, warning, style), box.height - 4);
    layout.paragraph(Rect::around(box.centre(), {width, height}), warning, style, Role::alert);
    return overview;
}

}  // namespace warren
