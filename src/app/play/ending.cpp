#include "play/ending.hpp"

#include "warren/maze/random.hpp"

namespace warren {
namespace {

void draw_confetti(Painter& painter, Rect board, Millis age) {
    constexpr std::array pieces{Art::star, Art::flower, Art::carrot, Art::flower, Art::apple};
    const double share = std::min(static_cast<double>(age) / finale_ms, 1.0);
    Random random(5);
    for (int i = 0; i < 70; ++i) {
        // Each drifts down to a place of its own and stays, so the still picture is festive too.
        const Point rest{board.x + static_cast<int>(random.below(board.width)),
                         static_cast<int>(random.below(board.height))};
        const double left = (1 - share) * (1 - share);
        const Spot drift{26 * left * std::sin(share * 18 + i),
                         -left * (board.height + random.below(board.height / 2))};
        painter.sprite({pieces[i % pieces.size()]}, rest + drift.rounded(), 22 + i % 3 * 8);
    }
}

/// The stars won on each level, or for levels that award one at most, a parade.
void draw_finale_row(Stage& stage, Rect row, Mode mode, int last_stars) {
    Painter& painter = stage.painter();
    const int levels = rules_of(mode).level_count();
    for (int level = 1; level <= levels; ++level) {
        Rect column = row.column(level - 1, levels, 0);
        painter.text(column.cut_top(22), number_text(level),
                     {15, true, Align::centre, painter.palette().soft_ink});
        if (rules_of(mode).scored) {
            painter.sprite({Art::gate_open}, column.centre(), 30);
        } else {
            const int best = stage.profile().records().stars(mode, level);
            painter.stars(column.centre(), 22, std::max(best, level == levels ? last_stars : 0));
        }
    }
}

void draw_win_card(Stage& stage, Controls& controls, Rect board, const Ending& ending, Millis age) {
    Painter& painter = stage.painter();
    painter.fill(board, faded(painter.palette().veil, 0.6));
    if (ending.finale) draw_confetti(painter, board, age);

    const int height = 268 + (ending.stars > 0 ? 64 : 0) + (ending.finale ? 66 : 0) +
                       (ending.record.empty() ? 0 : 28);
    const Rect card = Rect::around(board.centre() + Point{0, 20}, {640, height});
    painter.card(card);
    const Point crest{card.centre().x, card.y};
    painter.card(Rect::around(crest, {116, 116}), 58);
    painter.sprite({ending.summary.picture}, crest, 84);

    Rect room = card.inset(28, 24);
    room.cut_top(42);
    painter.text(room.cut_top(46), ending.summary.title, {30, true, Align::centre});
    if (ending.stars > 0) {
        const auto lit = static_cast<int>(age * 4 / celebration_ms);
        painter.stars(room.cut_top(64).centre(), 52, std::min(ending.stars, lit));
    }
    room.cut_top(8);
    painter.paragraph(room.cut_top(56), ending.summary.details,
                      {.size = 17, .align = Align::centre});
    if (!ending.record.empty()) {
        painter.text(room.cut_top(28), ending.record,
                     {16, true, Align::centre, painter.palette().accent});
    }
    if (ending.finale)
        draw_finale_row(stage, room.cut_top(66).inset(20, 4), *ending.finale, ending.stars);
    draw_choices(controls, room.cut_bottom(button_height + 4), ending.choices);
}

void draw_loss_strip(Painter& painter, Controls& controls, Rect strip, const Ending& ending) {
    painter.fill(strip, painter.palette().paper);
    painter.fill({strip.x, strip.y, strip.width, 2}, painter.palette().line);
    Rect room = Rect::around(strip.centre(), {670, strip.height - 22});
    painter.sprite({ending.summary.picture}, room.cut_left(104).centre(), 92);
    room.cut_left(10);
    Rect heading = room.cut_top(32);
    if (!ending.record.empty()) {
        painter.text(heading.cut_right(230), ending.record,
                     {15, true, Align::right, painter.palette().accent});
    }
    painter.text(heading, ending.summary.title, {.size = 23, .bold = true});
    painter.text(room.cut_top(26), ending.summary.details, {.size = 15});
    draw_choices(controls, room.cut_bottom(button_height - 2), ending.choices);
}

}  // namespace

void draw_ending(Stage& stage, Controls& controls, const Ending& ending, Millis age) {
    Painter& painter = stage.painter();
    const Clip clip(painter.canvas(), board_pixels(painter));
    Rect board = painter.viewport().units();
    board.cut_right(side_panel_width);
    if (ending.summary.joyful) {
        draw_win_card(stage, controls, board, ending, age);
    } else {
        draw_loss_strip(painter, controls, board.cut_bottom(loss_strip_height), ending);
    }
}

}  // namespace warren
