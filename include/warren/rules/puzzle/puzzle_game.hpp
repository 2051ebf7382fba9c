#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "warren/rules/games.hpp"
#include "warren/rules/puzzle/solver.hpp"

namespace warren {

inline constexpr Mode puzzle_mode{5};
extern const GameRules puzzle_rules;

/// Take every carrot and reach a burrow, in as few turns as may be.
class PuzzleGame final : public Game {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    const Puzzle& puzzle() const { return *puzzle_; }
    const Position& position() const { return position_; }
    /// Whether there is a win from the start.
    Winnable winnable() const { return answer_->winnable; }
    /// The most turns that earn that many stars, from 2 to 3, if there is a par.
    std::optional<int> turns_for(int star_count) const;

    Outcome outcome() const override;
    Point player() const override { return puzzle_->rabbit(position_); }
    void trace_last_move(std::vector<Point>& tiles) const override;
    std::optional<int> fastest() const override;
    std::vector<Fact> board_facts() const override;
    std::vector<Fact> play_facts() const override;
    Message describe_board() const override;
    Message describe_play() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    Proof prove(Progress& progress) const override;
    int stars(bool assisted) const override;
    std::unique_ptr<Game> clone() const override;

private:
    PuzzleGame(const Setup& setup, std::shared_ptr<const Map> map, Progress& progress);

    bool advance(Move move) override;
    void restore() override;

    std::shared_ptr<const Puzzle> puzzle_;
    std::shared_ptr<const PuzzleAnswer> answer_;  ///< From the start.
    Position position_;
    TurnReport last_turn_;
};

}  // namespace warren
