#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "snake/exit_finder.hpp"
#include "snake/opening.hpp"
#include "warren/rules/snake_campaign.hpp"

namespace warren {

CampaignPlace campaign_place(int level) {
    static constexpr std::array<CampaignPlace, campaign_levels> places{{
        {"campaign.lawn"_text, "campaign.lawn_goal"_text, "campaign.lawn_rule"_text},
        {"campaign.beds"_text, "campaign.beds_goal"_text, "campaign.beds_rule"_text},
        {"campaign.rings"_text, "campaign.rings_goal"_text, "campaign.rings_rule"_text},
        {"campaign.herringbone"_text, "campaign.herringbone_goal"_text,
         "campaign.herringbone_rule"_text},
        {"campaign.molehills"_text, "campaign.molehills_goal"_text, "campaign.molehills_rule"_text},
        {"campaign.ivy"_text, "campaign.ivy_goal"_text, "campaign.ivy_rule"_text},
        {"campaign.maze"_text, "campaign.maze_goal"_text, "campaign.maze_rule"_text},
        {"campaign.warren"_text, "campaign.warren_goal"_text, "campaign.warren_rule"_text},
    }};
    assert(level >= 1 && level <= campaign_levels);
    return places[level - 1];
}

GameResult CampaignGame::start(const Setup& setup, Progress& /*progress*/) {
    if (!setup.map) return fail("campaign.needs_map"_text);
    if (setup.map->goals.empty()) return fail("campaign.no_exit"_text);
    auto opening = open_snake_game(setup.map, setup);
    if (!opening) return opening.failure();
    if (setup.map->quota > 0 && !opening->arena.food()) return fail("campaign.no_food"_text);
    return {std::make_unique<CampaignGame>(setup, opening->map, std::move(opening->arena))};
}

CampaignGame::CampaignGame(Setup setup, std::shared_ptr<const Map> map, SnakeArena opening)
    : SnakeGame(std::move(setup), std::move(map), std::move(opening)) {}

Outcome CampaignGame::outcome() const {
    if (arena().crashed()) return Outcome::lost;
    return arena().escaped() ? Outcome::won : Outcome::playing;
}

Facts CampaignGame::facts() const {
    Facts facts = SnakeGame::facts();
    const Point head = arena().snakes().front().head();
    facts.goal =
        *std::min_element(map().goals.begin(), map().goals.end(), [head](Point a, Point b) {
            return manhattan_distance(head, a) < manhattan_distance(head, b);
        });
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
