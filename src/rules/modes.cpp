#include "warren/rules/modes.hpp"

#include <cassert>

#include "setup_checks.hpp"
#include "warren/rules/chase_game.hpp"
#include "warren/rules/maze_game.hpp"
#include "warren/rules/snake_campaign.hpp"
#include "warren/rules/snake_duel.hpp"

namespace warren {
namespace {

/// In the order of Mode: title, levels, seats, timed, scored, start.
constexpr std::array games{
    ModeRules{"mode.maze"_text, 5, 1, false, false, &MazeGame::start},
    ModeRules{"mode.chase"_text, 5, 1, true, false, &ChaseGame::start},
    ModeRules{"mode.snake"_text, 1, 1, true, true, &SoloGame::start},
    ModeRules{"mode.duel"_text, 1, 2, true, true, &DuelGame::start},
    ModeRules{"mode.campaign"_text, campaign_levels, 1, true, true, &CampaignGame::start},
};

}  // namespace

const ModeRules& rules_of(Mode mode) {
    assert(is_listed(mode, games));
    return games[static_cast<std::size_t>(mode)];
}

Status check_setup(const Setup& setup) {
    if (!is_listed(setup.mode, games)) return fail("rules.unknown_choice"_text);
    return check_setup_fields(setup, rules_of(setup.mode));
}

GameResult start_game(const Setup& setup, Progress& progress) {
    if (const Status checked = check_setup(setup); !checked) return checked.failure();
    return rules_of(setup.mode).start(setup, progress);
}

}  // namespace warren
