#include "play/panel.hpp"

#include "play/captions.hpp"
#include "ui/page.hpp"

namespace warren {
namespace {

Rect add_gauge(Layout& layout, Rect& room, const Gauge& gauge) {
    const Palette& palette = layout.palette();
    const Rect whole = room.cut_top(26);
    Rect row = whole;
    if (gauge.icon) layout.sprite({*gauge.icon}, row.cut_left(28).centre() - Point{3, 0}, 24);
    const Rect value = row.cut_right(112);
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

PanelTop add_panel_top(Layout& layout, const Game& game, const Readout& readout,
                       std::int64_t elapsed_ms) {
    Rect room = add_side_panel(layout, kind_caption(game.setup()), board_caption(game));
    for (const Gauge& gauge : readout.gauges) add_gauge(layout, room, gauge);
    const GameRules& rules = rules_of(game.setup().mode);
    const Rect clock = rules.leisurely
                           ? Rect()
                           : add_gauge(layout, room, {"panel.time"_text, clock_text(elapsed_ms)});
    if (game.is_generated() || game.setup().is_fresh() || rules.has_chance) {
        add_gauge(layout, room, {"panel.seed"_text, number_text(game.setup().seed)});
    }
    room.cut_top(12);
    return {clock, room};
}

void add_panel_middle(Layout& layout, Rect room, GameView& view, const Message& warning) {
    constexpr int warning_height = 44;
    const int overview_height = std::min(room.height - warning_height - 12, room.width);
    view.add_overview(layout, room.cut_top(overview_height));
    if (warning.empty()) return;
    room.cut_top(9);
    const Rect box = room.cut_top(warning_height);
    layout.outline(box, 10, 2, layout.palette().warning);
    const TextStyle style{13, true, Align::centre, layout.palette().warning};
    const int width = box.width - 14;
    const int height = std::min(layout.paragraph_height(width, warning, style), box.height - 4);
    layout.paragraph(Rect::around(box.centre(), {width, height}), warning, style, Role::alert);
}

}  // namespace warren
