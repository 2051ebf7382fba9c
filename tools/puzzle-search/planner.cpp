#include "planner.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace warren {
namespace {

constexpr auto not_worked_out = std::numeric_limits<std::size_t>::max();

/// Each errand is this much as likely as the next nearer one.
constexpr double farther_errand_odds = 0.55;

}  // namespace

Planner::Planner(const Map& map, const Puzzle& puzzle, const PuzzleSurvey& survey)
    : puzzle_(&puzzle), survey_(&survey), prizes_left_(survey.size(), not_worked_out) {
    for (const auto& [tile, piece] : map.pieces) {
        if (piece == Piece::carrot || piece == Piece::key || piece == Piece::gate ||
            piece == Piece::water) {
            prizes_.push_back(tile);
        }
    }
    prizes_.resize(std::min<std::size_t>(prizes_.size(), 63));
}

Planner::Chances Planner::chances(PuzzleSurvey::Number from) {
    const int left = survey_->turns_to_win(from);
    if (left == 0) return {1, 1};
    if (left == PuzzleSurvey::no_win) return {};
    if (const auto found = known_.find(from); found != known_.end()) return found->second;
    Chances sum;
    double odds = 1;
    double all_odds = 0;
    for (const Errand& errand : errands(from)) {
        const Chances after = chances(errand.end);
        sum.win += odds * after.win;
        if (survey_->turns_to_win(errand.end) == left - errand.turns) sum.par += odds * after.par;
        all_odds += odds;
        odds *= farther_errand_odds;
    }
    return known_[from] = {sum.win / all_odds, sum.par / all_odds};
}

std::vector<Planner::Errand> Planner::errands(PuzzleSurvey::Number from) {
    std::vector<Errand> found;
    std::vector<bool> seen(survey_->size());
    std::vector<std::pair<PuzzleSurvey::Number, int>> queue{{from, 0}};
    const std::size_t before = prizes_left(from);
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto [at, turns] = queue[i];
        for (const PuzzleSurvey::Number to : survey_->next(at)) {
            if (seen[to]) continue;
            seen[to] = true;
            const std::size_t gained = before ^ prizes_left(to);
            if (gained == 0 && survey_->turns_to_win(to) != 0) {
                queue.emplace_back(to, turns + 1);
                continue;
            }
            const Position after = survey_->position(to);
            if (Puzzle::is_caught(after)) continue;
            const Errand errand{
                gained == 0 ? puzzle_->rabbit(after) : prizes_[std::countr_zero(gained)], to,
                turns + 1};
            const auto same = std::ranges::find(found, errand.prize, &Errand::prize);
            if (same == found.end()) {
                found.push_back(errand);
            } else if (same->turns == errand.turns &&
                       survey_->turns_to_win(to) < survey_->turns_to_win(same->end)) {
                *same = errand;
            }
        }
    }
    return found;
}

std::size_t Planner::prizes_left(PuzzleSurvey::Number number) {
    std::size_t& bits = prizes_left_[number];
    if (bits != not_worked_out) return bits;
    const Position position = survey_->position(number);
    bits = 0;
    for (std::size_t i = 0; i < prizes_.size(); ++i) {
        if (puzzle_->lying_at(position, prizes_[i])) bits |= std::size_t{1} << i;
    }
    return bits;
}

}  // namespace warren
