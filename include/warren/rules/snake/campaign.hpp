#pragma once

#include <memory>
#include <vector>

#include "warren/rules/snake/snake_game.hpp"

namespace warren {

inline constexpr int campaign_levels = 8;

/// One map of the campaign, or a player's own: eat the quota, then leave by the exit.
class CampaignGame final : public SnakeGame {
public:
    static GameResult start(const Setup& setup, const std::shared_ptr<const Map>& given,
                            Progress& progress);

    using SnakeGame::SnakeGame;

    Outcome outcome() const override;
    std::vector<Fact> board_facts() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    int stars(bool assisted) const override;
    std::unique_ptr<Game> clone() const override;
};

}  // namespace warren
