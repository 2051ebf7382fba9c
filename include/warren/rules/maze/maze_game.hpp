#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "warren/rules/maze/rabbit_game.hpp"

namespace warren {

extern const GameRules maze_rules;

/// Walk from the start to a goal, within the step limit if there is one.
class MazeGame final : public RabbitGame {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    /// In a game that began in the dark, never less than a careful explorer may need.
    std::optional<int> limit() const override { return limit_; }

    /// The fewest steps from where the rabbit stands. It needs no search.
    std::optional<int> steps_to_goal() const override { return steps_to_goal_; }

    /// Of a win: the steps beyond those that a careful explorer, who walks no path more than twice,
    /// could have needed for the same ground.
    int wasted_steps() const { return wasted_steps_; }

    const GoalField& field() const { return *field_; }

    /// The route along the corridor, round its bends, to the next fork, dead end or goal.
    Route run_toward(Direction direction) const;

    /// The straight route to a tile in plain sight, or the shortest route over walked tiles to one
    /// that was walked before. Empty for any other tile.
    Route walk_to(Point tile) const;

    Outcome outcome() const override;
    std::optional<int> fastest() const override;
    std::optional<Midgame> midgame() const override { return Midgame{rabbit(), {}, steps()}; }
    Result<std::vector<Move>> solve(Progress& progress) const override;
    int stars(bool assisted) const override;
    std::unique_ptr<Game> clone() const override;

private:
    MazeGame(const Setup& setup, std::shared_ptr<const Map> map, std::optional<Blueprint> blueprint,
             std::shared_ptr<const GoalField> field);

    bool advance(Move move) override;
    void restore() override;
    int careful_steps(std::ptrdiff_t tiles) const;
    void track_distance(Point from, Point to);

    std::shared_ptr<const GoalField> field_;
    std::optional<int> steps_to_goal_;
    std::optional<int> limit_;
    int wasted_steps_ = 0;
};

}  // namespace warren
