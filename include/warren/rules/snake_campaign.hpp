#pragma once

#include <memory>
#include <vector>

#include "warren/rules/snake_game.hpp"

namespace warren {

inline constexpr int campaign_levels = 8;

struct CampaignPlace {
    TextId name;
    TextId goal;  ///< One sentence. The amount to eat is the map's quota.
    TextId rule;  ///< One sentence on what is special here.
};

/// For a level from 1 to campaign_levels.
CampaignPlace campaign_place(int level);

/// One map of the campaign, or a player's own: eat the quota, then leave by the exit.
class CampaignGame final : public SnakeGame {
public:
    static GameResult start(const Setup& setup, Progress& progress);

    CampaignGame(Setup setup, std::shared_ptr<const Map> map, SnakeArena opening);

    Outcome outcome() const override;
    Facts facts() const override;
    Result<std::vector<Move>> solve(Progress& progress) const override;
    int stars(bool assisted) const override;
    std::unique_ptr<Game> clone() const override;
};

}  // namespace warren
