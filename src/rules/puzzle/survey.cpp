#include "puzzle/survey.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "puzzle/position_search.hpp"

namespace warren {

PuzzleSurvey::PuzzleSurvey(const Puzzle& puzzle, std::size_t budget)
    : search_(puzzle.start().words, budget), next_(1), turns_to_win_{no_win} {
    search_positions(puzzle, search_, [&](const SearchedTurn& turn) {
        if (turn.to == next_.size()) {
            next_.emplace_back().fill(turn.to);
            turns_to_win_.push_back(puzzle.is_won(turn.after) ? 0 : no_win);
        }
        next_[turn.from][turn.move] = turn.to;
        return true;
    });
    if (!search_.is_over_budget()) measure_turns_to_win();
}

Position PuzzleSurvey::position(Number number) const {
    const BreadthFirst::State words = search_.state(number);
    return {{words.begin(), words.end()}};
}

std::size_t PuzzleSurvey::best_move(Number number) const {
    const auto& after = next_[number];
    return std::ranges::min_element(after, {}, [&](Number to) { return turns_to_win_[to]; }) -
           after.begin();
}

int PuzzleSurvey::lucky_wins_per_million() const {
    constexpr int share_bits = 30;
    std::vector<std::uint64_t> shares(size());
    shares.front() = std::uint64_t{1'000'000} << share_bits;
    std::uint64_t won = 0;
    for (int turn = 0; turn < 100; ++turn) {
        std::vector<std::uint64_t> later(size());
        for (Number from = 0; from < size(); ++from) {
            if (shares[from] == 0 || turns_to_win_[from] == no_win) continue;
            const std::size_t ways = puzzle_moves.size() - std::ranges::count(next_[from], from);
            const std::uint64_t share = shares[from] / ways;
            for (const Number to : next_[from]) {
                if (to != from) (turns_to_win_[to] == 0 ? won : later[to]) += share;
            }
        }
        shares = std::move(later);
    }
    return static_cast<int>(won >> share_bits);
}

void PuzzleSurvey::measure_turns_to_win() {
    // Most turns lead to a higher number, so a few sweeps downward settle every distance.
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t from = size(); from-- > 0;) {
            for (const Number to : next_[from]) {
                if (turns_to_win_[to] + 1 >= turns_to_win_[from]) continue;
                turns_to_win_[from] = turns_to_win_[to] + 1;
                changed = true;
            }
        }
    }
}

}  // namespace warren
