#include "games/snake/snake_play.hpp"

namespace warren {

void DuelView::follow_moves(bool forward) {
    SnakeView::follow_moves(forward);
    round_end_until_ = forward && duel_.finished_round() ? now() + round_end_ms : 0;
}

bool DuelView::shows_round_end() const {
    return now() < round_end_until_ && duel_.outcome() == Outcome::playing;
}

const SnakeArena& DuelView::shown_arena() const {
    return shows_round_end() ? duel_.finished_round()->arena : duel_.arena();
}

Message DuelView::seat_name(std::size_t seat) const {
    if (duel_.setup().opponent == Opponent::human) {
        return seat == 0 ? "duel.green"_text : "duel.plum"_text;
    }
    return seat == 0 ? "duel.you"_text : "duel.computer"_text;
}

Message DuelView::notice() const {
    if (!shows_round_end()) return {};
    const FinishedRound& round = *duel_.finished_round();
    if (!round.winner) return "duel.round_drawn"_text;
    return {round.arena.crashed() ? "duel.round_won"_text : "duel.round_won_on_length"_text,
            seat_name(*round.winner)};
}

void DuelView::add_overview(Layout& layout, Rect area) {
    layout.paragraph(area, {"panel.duel_rule"_text, duel_rounds_to_win, duel_round_beats},
                     {.size = 15, .colour = painter().palette().soft_ink});
}

Readout DuelView::readout(const RunStats& /*stats*/) const {
    Readout readout;
    const std::vector<int> wins = duel_.scores();
    for (std::size_t seat = 0; seat < wins.size(); ++seat) {
        readout.gauges.push_back({.label = seat_name(seat),
                                  .value = {"panel.out_of"_text, wins[seat], duel_rounds_to_win},
                                  .bar = static_cast<double>(wins[seat]) / duel_rounds_to_win,
                                  .icon = snake_skins[seat].head});
    }
    readout.gauges.push_back(
        {"panel.moves_left"_text, number_text(duel_round_beats - shown_arena().beats())});
    return readout;
}

Summary DuelView::summary(const RunStats& stats) const {
    const std::size_t winner = duel_.outcome() == Outcome::won ? 0 : 1;
    const std::vector<int> wins = duel_.scores();
    return {
        {"ending.match_won"_text, seat_name(winner)},
        {"ending.duel_result"_text, wins[winner], wins[1 - winner], clock_text(stats.elapsed_ms)},
        snake_skins[winner].head,
        winner == 0 || duel_.setup().opponent == Opponent::human};
}

}  // namespace warren
