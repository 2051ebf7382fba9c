#include "play/ghost.hpp"

#include <algorithm>
#include <cstdlib>

namespace warren {
namespace {

Message race_verdict(std::int64_t lead, const Message& margin) {
    if (lead == 0) return "race.tie"_text;
    return {lead > 0 ? "race.won_by"_text : "race.lost_by"_text, margin};
}

Message in_seconds(std::int64_t ms) {
    const std::int64_t hundredths = (ms + 9) / 10;
    return {"race.seconds"_text, hundredths / 100,
            std::to_string(100 + hundredths % 100).substr(1)};
}

}  // namespace

Ghost::Ghost(const Game& rival, Replay run)
    : run_(std::move(run)), move_times_(move_times(run_)), game_(rival.clone()) {
    game_->rewind(0);
}

void Ghost::keep_up_with(const Game& rival, const RunStats& stats) {
    std::size_t due = std::min(rival.moves().size(), run_.moves.size());
    // Both clocks start with the first move, so the ghost waits for the rival's.
    if (!rules().timed && (due > 0 || stats.elapsed_ms > 0))
        due = std::ranges::upper_bound(move_times_, stats.elapsed_ms) - move_times_.begin();
    if (due < game_->moves().size()) game_->rewind(due);
    for (std::size_t i = game_->moves().size(); i < due; ++i) game_->play(run_.moves[i]);
}

Gauge Ghost::gap_to(const Game& rival) const {
    // Each step would tell whether it led nearer to the goal.
    if (rival.setup().view != View::top)
        return {"race.to_beat"_text, clock_text(run_.stats.elapsed_ms)};
    const bool by_steps = rules().ranking == Ranking::moves;
    const int lead = by_steps
                         ? game_->steps_to_goal().value_or(0) - rival.steps_to_goal().value_or(0)
                         : rival.score() - game_->score();
    const Message gap(lead > 0 ? "race.ahead"_text : "race.behind"_text, std::abs(lead));
    return {"race.gap"_text, lead == 0 ? "race.level"_text : gap, {}, lead < 0};
}

Message Ghost::result_against(const Game& rival, const RunStats& stats) const {
    if (rules().ranking != Ranking::points && rival.outcome() != Outcome::won)
        return "race.lost"_text;
    if (rules().ranking != Ranking::moves) {
        const std::unique_ptr<Game> whole = game_->clone();
        for (const Move move : std::span(run_.moves).subspan(whole->moves().size()))
            whole->play(move);
        const int lead = rival.score() - whole->score();
        return race_verdict(lead, {rules().score_unit, std::abs(lead)});
    }
    if (rules().timed) {
        const std::int64_t lead = std::ssize(run_.moves) - std::ssize(rival.moves());
        return race_verdict(lead, {"race.moves"_text, std::abs(lead)});
    }
    const std::int64_t lead = run_.stats.elapsed_ms - stats.elapsed_ms;
    return race_verdict(lead, in_seconds(std::abs(lead)));
}

}  // namespace warren
