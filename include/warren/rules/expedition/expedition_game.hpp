#pragma once

#include <memory>
#include <vector>

#include "warren/rules/shaped/shaped_game.hpp"

namespace warren {

inline constexpr Mode expedition_mode{7};
extern const GameRules expedition_rules;

/// What the rabbit sets out with, besides the first maze's own steps.
inline constexpr int packed_steps = 20;
inline constexpr int steps_a_carrot = 12;

/// One maze of an expedition.
struct ExpeditionLeg {
    std::shared_ptr<const NetworkMaze> maze;
    Algorithm algorithm = Algorithm::backtracker;
    bool is_dark = false;
    int steps = 0;                ///< Those that it brings, which cover its shortest route.
    std::vector<CellId> carrots;  ///< Each lies off that route.
};

/// The depth is counted from 1. Any change to this renames every expedition's seed.
ExpeditionLeg expedition_leg(std::uint32_t seed, int depth);

/// Maze after maze, on one purse of steps. At a goal the only move is to enter that cell again,
/// which is free and leads down the burrow into the next maze.
class ExpeditionGame final : public ShapedGame {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    int depth() const { return depth_; }
    /// With only the carrots that are still there.
    const ExpeditionLeg& leg() const { return leg_; }
    int steps_left() const { return steps_left_; }
    int carrots_eaten() const { return carrots_eaten_; }

    Outcome outcome() const override;
    int steps() const override { return static_cast<int>(moves().size()) - (depth_ - 1); }
    std::optional<int> limit() const override { return steps() + steps_left_; }
    std::optional<int> fastest() const override { return std::nullopt; }
    /// The mazes whose goal has been reached.
    int score() const override { return depth_ - (is_at_goal() ? 0 : 1); }
    std::vector<Fact> board_facts() const override;
    std::vector<Fact> play_facts() const override;
    Message describe_board() const override;
    Message describe_play() const override;
    /// No moves win, so these lead to the next goal.
    Result<std::vector<Move>> solve(Progress& progress) const override;
    std::unique_ptr<Game> clone() const override;

private:
    ExpeditionGame(const Setup& setup, ExpeditionLeg first);

    bool advance(Move move) override;
    void restore() override;
    void begin_leg(int depth);

    int depth_ = 1;
    ExpeditionLeg leg_;
    int steps_left_;
    int carrots_eaten_ = 0;
};

}  // namespace warren
