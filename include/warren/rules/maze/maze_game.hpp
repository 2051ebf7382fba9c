#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "warren/maze/search.hpp"
#include "warren/rules/games.hpp"

namespace warren {

extern const GameRules maze_rules;

/// Walk from the start to a goal, within the step limit if there is one.
class MazeGame final : public Game {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    Point rabbit() const { return path_.back(); }
    int steps() const override;
    /// In a game that began in the dark, never less than a careful explorer may need.
    std::optional<int> limit() const override { return limit_; }

    /// The fewest steps from the start to a goal; none if there is no route.
    std::optional<int> shortest() const;

    /// The fewest steps from where the rabbit stands. It needs no search.
    std::optional<int> steps_to_goal() const override { return steps_to_goal_; }

    /// Of a win: the steps beyond those that a careful explorer, who walks no path more than twice,
    /// could have needed for the same ground.
    int wasted_steps() const { return wasted_steps_; }

    /// Every tile that the rabbit has stood on, in order; the last is rabbit().
    const std::vector<Point>& path() const { return path_; }

    const GoalField& field() const { return *field_; }

    /// The route along the corridor, round its bends, to the next fork, dead end or goal.
    Route run_toward(Direction direction) const;

    /// The straight route to a tile in plain sight, or the shortest route over walked tiles to one
    /// that was walked before. Empty for any other tile.
    Route walk_to(Point tile) const;

    Outcome outcome() const override;
    Point player() const override { return rabbit(); }
    std::optional<int> fastest() const override;
    std::optional<Midgame> midgame() const override { return Midgame{rabbit(), {}, steps()}; }
    std::vector<Fact> board_facts() const override;
    Message describe_board() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    int stars(bool assisted) const override;
    std::optional<Blueprint> blueprint() const override { return blueprint_; }
    std::unique_ptr<Game> clone() const override;

private:
    MazeGame(const Setup& setup, std::shared_ptr<const Map> map, std::optional<Blueprint> blueprint,
             Progress& progress);

    bool advance(Move move) override;
    void restore() override;
    int careful_steps(std::ptrdiff_t tiles) const;
    void track_distance(Point from, Point to);

    std::optional<Blueprint> blueprint_;
    std::shared_ptr<const GoalField> field_;
    std::optional<GoalField::Arrival> arrival_;  ///< From the map's start.
    std::vector<Point> path_;
    std::optional<int> steps_to_goal_;
    std::optional<int> limit_;
    int wasted_steps_ = 0;
};

}  // namespace warren
