#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "warren/maze/search.hpp"
#include "warren/rules/games.hpp"

namespace warren {

/// What the maze and the chase share: a rabbit that walks over tiles to a goal.
class RabbitGame : public Game {
public:
    Point rabbit() const { return path_.back(); }
    /// Every tile that the rabbit has stepped on, in order; the last is rabbit().
    const std::vector<Point>& path() const { return path_; }
    /// The fewest steps from the start to a goal; none if there is no route.
    std::optional<int> shortest() const;

    Point player() const override { return rabbit(); }
    int steps() const override;
    std::optional<Point> goal() const override;
    std::vector<Fact> board_facts() const override;
    Message describe_board() const override;
    std::optional<Blueprint> blueprint() const override { return blueprint_; }

protected:
    RabbitGame(const Setup& setup, std::shared_ptr<const Map> map,
               std::optional<Blueprint> blueprint, const GoalField& field);

    std::vector<Point> path_;

private:
    std::optional<Blueprint> blueprint_;
    std::optional<GoalField::Arrival> arrival_;  ///< From the map's start.
};

}  // namespace warren
