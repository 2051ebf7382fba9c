#include "play/panel.hpp"

#include "play/captions.hpp"
#include "shell/page.hpp"

namespace warren {
namespace {

Rect draw_gauge(Painter& painter, Rect& room, const Gauge& gauge) {
    const Palette& palette = painter.palette();
    const Rect whole = room.cut_top(26);
    Rect row = whole;
    if (gauge.icon) painter.sprite({*gauge.icon}, row.cut_left(28).centre() - Point{3, 0}, 24);
    painter.text(row.cut_right(112), gauge.value,
                 {17, true, Align::right, gauge.alarming ? palette.warning : palette.ink});
    painter.text(row, gauge.label, {.size = 15, .colour = palette.soft_ink});
    if (gauge.bar) {
        painter.bar(room.cut_top(14).inset(0, 3), *gauge.bar,
                    gauge.alarming ? palette.warning : palette.accent);
    }
    return whole;
}

}  // namespace

PanelTop draw_panel_top(Stage& stage, const Game& game, const Readout& readout,
                        std::int64_t elapsed_ms) {
    Painter& painter = stage.painter();
    Rect room = draw_side_panel(painter, kind_caption(game.setup()), board_caption(game));
    for (const Gauge& gauge : readout.gauges) draw_gauge(painter, room, gauge);
    const Rect clock = draw_gauge(painter, room, {"panel.time"_text, clock_text(elapsed_ms)});
    if (!game.setup().map() || rules_of(game.setup().mode).scored) {
        draw_gauge(painter, room, {"panel.seed"_text, number_text(game.setup().seed)});
    }
    room.cut_top(12);
    return {clock, room};
}

void draw_panel_middle(Stage& stage, Rect room, GameView& view, const Message& warning) {
    constexpr int warning_height = 44;
    Painter& painter = stage.painter();
    const int overview_height = std::min(room.height - warning_height - 12, room.width);
    view.draw_overview(room.cut_top(overview_height));
    if (warning.empty()) return;
    room.cut_top(9);
    const Rect box = room.cut_top(warning_height);
    painter.outline(box, 10, 2, painter.palette().warning);
    const TextStyle style{13, true, Align::centre, painter.palette().warning};
    const int width = box.width - 14;
    const int height = std::min(painter.paragraph_height(width, warning, style), box.height - 4);
    painter.paragraph(Rect::around(box.centre(), {width, height}), warning, style);
}

void draw_key_row(Painter& painter, Rect row, const std::string& key, const Message& meaning,
                  bool available) {
    if (!painter.touches(row)) return;
    const Rect key_column = row.cut_left(84);
    row.cut_left(6);
    if (!key.empty()) painter.keycap(key_column.inset(3, 0), key);
    painter.text(row, meaning,
                 {.size = 14, .colour = available ? 0 : painter.palette().faint_ink()});
}

}  // namespace warren
