#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "warren/rules/snake/snake_game.hpp"

namespace warren {

inline constexpr int duel_rounds_to_win = 6;

/// A round that lasts this long goes to the longer snake.
inline constexpr int duel_round_beats = 500;

/// Keeps the computer's thinking short.
inline constexpr Size max_duel_size{41, 31};

struct FinishedRound {
    SnakeArena arena;                   ///< If nobody crashed in it, time ran out.
    std::optional<std::size_t> winner;  ///< Seat 0 or 1; none for a draw.
};

/// A whole match. With a computer for Setup::opponent, Move::second is ignored.
class DuelGame final : public SnakeGame {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    using SnakeGame::SnakeGame;

    /// The round that arena() shows, from 1, draws included.
    int round() const { return round_; }

    /// Set only if the latest beat ended a round. Unless the match is over too, arena() already
    /// shows the start of the next round.
    const std::optional<FinishedRound>& finished_round() const { return finished_round_; }

    std::vector<int> scores() const override;
    int score() const override { return wins_[0] - wins_[1]; }
    Message describe_play() const override { return {"cli.rounds"_text, wins_[0], wins_[1]}; }
    Outcome outcome() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    std::unique_ptr<Game> clone() const override;

private:
    bool advance(Move move) override;
    void restart() override;
    void finish_round();

    std::array<int, 2> wins_{};
    int round_ = 1;
    std::optional<FinishedRound> finished_round_;
};

}  // namespace warren
