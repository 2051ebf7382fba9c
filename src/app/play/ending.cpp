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

void add_finale_row(Layout& layout, Rect row, const std::vector<int>& stars) {
    const int levels = static_cast<int>(stars.size());
    for (int index = 0; index < levels; ++index) {
        Rect column = row.column(index, levels, 0);
        layout.text(column.cut_top(22), number_text(index + 1),
                    {15, true, Align::centre, layout.palette().soft_ink});
        stars[index] == 0 ? layout.sprite({Art::gate_open}, column.centre(), 30)
                          : layout.stars(column.centre(), 22, stars[index]);
    }
}

constexpr int suggestion_height = 66;

void add_suggestion(Layout& layout, Rect row, const Choice& suggestion) {
    layout.tile(row, suggestion.label, suggestion.action);
    layout.sprite({Art::fox_right}, row.cut_left(64).centre(), 44);
    layout.sprite({Art::key}, row.cut_right(64).centre(), 38);
    layout.text(row, suggestion.label, {17, true, Align::centre});
}

void add_win_card(Layout& layout, Rect board, const Ending& ending, Millis age) {
    layout.fill(board, faded(layout.palette().veil, 0.6));
    const bool has_row = !ending.finale_stars.empty();
    if (ending.finale)
        layout.decoration(
            board, [age](Painter& painter, Rect area) { draw_confetti(painter, area, age); });

    const int height = 268 + (ending.stars > 0 ? 64 : 0) + (has_row ? 66 : 0) +
                       (ending.record.empty() ? 0 : 28) + (ending.race.empty() ? 0 : 28) +
                       (ending.suggestion ? suggestion_height : 0);
    const Rect card = Rect::around(board.centre() + Point{0, 20}, {640, height});
    layout.card(card);
    const Point crest{card.centre().x, card.y};
    layout.card(Rect::around(crest, {116, 116}), 58);
    layout.sprite({ending.summary.picture}, crest, 84);

    Rect room = card.inset(28, 24);
    room.cut_top(42);
    layout.text(room.cut_top(46), ending.summary.title, {30, true, Align::centre}, Role::alert);
    if (ending.stars > 0) {
        const auto lit = static_cast<int>(age * 4 / celebration_ms);
        layout.stars(room.cut_top(64).centre(), 52, std::min(ending.stars, lit));
    }
    room.cut_top(8);
    layout.paragraph(room.cut_top(56), ending.summary.details, {.size = 17, .align = Align::centre},
                     Role::alert);
    for (const Message& line : {ending.race, ending.record}) {
        if (!line.empty())
            layout.text(room.cut_top(28), line, {16, true, Align::centre, layout.palette().accent});
    }
    if (has_row) add_finale_row(layout, room.cut_top(66).inset(20, 4), ending.finale_stars);
    Rect below = room.cut_bottom(ending.suggestion ? suggestion_height : 0);
    add_choices(layout, room.cut_bottom(button_height + 4), ending.choices);
    if (ending.suggestion) add_suggestion(layout, below.cut_bottom(52), *ending.suggestion);
}

void add_loss_strip(Layout& layout, Rect strip, const Ending& ending) {
    layout.fill(strip, layout.palette().paper);
    layout.fill({strip.x, strip.y, strip.width, 2}, layout.palette().line);
    Rect room = Rect::around(strip.centre(), {670, strip.height - 22});
    layout.sprite({ending.summary.picture}, room.cut_left(104).centre(), 92);
    room.cut_left(10);
    Rect heading = room.cut_top(32);
    Rect details = room.cut_top(26);
    Rect* row = &heading;
    for (const Message& line : {ending.race, ending.record}) {
        if (line.empty()) continue;
        layout.text(std::exchange(row, &details)->cut_right(250), line,
                    {15, true, Align::right, layout.palette().accent});
    }
    layout.text(heading, ending.summary.title, {.size = 23, .bold = true}, Role::alert);
    layout.text(details, ending.summary.details, {.size = 15});
    add_choices(layout, room.cut_bottom(button_height - 2), ending.choices);
}

}  // namespace

void add_ending(Layout& layout, const Ending& ending, Millis age) {
    Rect board = layout.viewport().units();
    board.cut_right(side_panel_width);
    if (ending.summary.joyful) {
        add_win_card(layout, board, ending, age);
    } else {
        add_loss_strip(layout, board.cut_bottom(loss_strip_height), ending);
    }
}

}  // namespace warren
