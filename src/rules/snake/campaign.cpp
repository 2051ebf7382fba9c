#include <algorithm>
#include <array>
#include <utility>

#include "snake/opening.hpp"
#include "snake/players.hpp"
#include "warren/rules/snake/campaign.hpp"

namespace warren {

constexpr std::array<Level, campaign_levels> campaign_catalogue{{
    {"lawn", "campaign.lawn"_text, "campaign.lawn_rule"_text, "maps/1.maze"},
    {"beds", "campaign.beds"_text, "campaign.beds_rule"_text, "maps/2.maze"},
    {"rings", "campaign.rings"_text, "campaign.rings_rule"_text, "maps/3.maze"},
    {"herringbone", "campaign.herringbone"_text, "campaign.herringbone_rule"_text, "maps/4.maze"},
    {"molehills", "campaign.molehills"_text, "campaign.molehills_rule"_text, "maps/5.maze"},
    {"ivy", "campaign.ivy"_text, "campaign.ivy_rule"_text, "maps/6.maze"},
    {"maze", "campaign.maze"_text, "campaign.maze_rule"_text, "maps/7.maze"},
    {"warren", "campaign.warren"_text, "campaign.warren_rule"_text, "maps/8.maze"},
}};

constinit const GameRules campaign_rules{
    .name = "campaign",
    .title = "mode.campaign"_text,
    .levels = campaign_catalogue,
    .open_levels = 1,
    .most_stars = 1,
    .ranking = Ranking::winning_points,
    .timed = true,
    .has_chance = true,
    .carries_score = true,
    .parts = {.goal = true, .tunnels = true, .heading = true, .hug_walls = true, .quota = true},
    .start = &CampaignGame::start};

GameResult CampaignGame::start(const Setup& setup, const std::shared_ptr<const Map>& given,
                               Progress& /*progress*/) {
    if (!given) return fail("campaign.needs_map"_text);
    if (given->goals.empty()) return fail("campaign.no_exit"_text);
    auto opening = open_snake_game(given, setup);
    if (!opening) return opening.failure();
    if (given->quota > 0 && !opening->arena.food()) return fail("campaign.no_food"_text);
    return {std::make_unique<CampaignGame>(setup, opening->map, std::move(opening->arena))};
}

Outcome CampaignGame::outcome() const {
    if (arena().crashed()) return Outcome::lost;
    return arena().escaped() ? Outcome::won : Outcome::playing;
}

std::vector<Fact> CampaignGame::board_facts() const {
    const auto distance = [this](Point exit) { return manhattan_distance(player(), exit); };
    std::vector<Fact> facts = SnakeGame::board_facts();
    facts.insert(facts.end(),
                 {{"goal", std::ranges::min(map().goals, {}, distance)}, {"quota", map().quota}});
    return facts;
}

Result<std::vector<Move>> CampaignGame::solve(Progress& progress) const {
    if (outcome() == Outcome::lost) return fail("snake.already_lost"_text);
    if (auto moves = find_way_out(arena(), progress)) return std::move(*moves);
    return fail("snake.no_way_found"_text);
}

int CampaignGame::stars(bool /*assisted*/) const {
    return outcome() == Outcome::won ? 1 : 0;
}

std::unique_ptr<Game> CampaignGame::clone() const {
    return std::make_unique<CampaignGame>(*this);
}

}  // namespace warren
