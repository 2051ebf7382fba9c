#include "warren/rules/games.hpp"

#include <algorithm>
#include <cassert>
#include <climits>

#include "warren/base/strings.hpp"
#include "warren/maze/network_generate.hpp"
#include "warren/maze/random.hpp"
#include "warren/rules/chase/chase_game.hpp"
#include "warren/rules/expedition/expedition_game.hpp"
#include "warren/rules/maze/maze_game.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"
#include "warren/rules/shaped/shaped_game.hpp"
#include "warren/rules/snake/campaign.hpp"
#include "warren/rules/snake/duel.hpp"

namespace warren {
namespace {

/// A game's place here is its Mode. Share codes hold that number, so a new game goes last.
constexpr std::array games{
    &maze_rules,     &chase_rules,  &solo_rules,   &duel_rules,
    &campaign_rules, &puzzle_rules, &shaped_rules, &expedition_rules,
};

}  // namespace

std::optional<int> GameRules::number_of(std::string_view level_name) const {
    const auto found = std::ranges::find(levels, level_name, &Level::name);
    return found == levels.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - levels.begin()) + 1);
}

Message GameRules::score_text(int score) const {
    const Message amount(score_unit, score);
    return has_opponent() ? Message("result.won_by"_text, amount) : amount;
}

bool GameRules::can_use(Algorithm algorithm) const {
    return !on_cells || check_network_algorithm(algorithm);
}

const GameRules& rules_of(Mode mode) {
    assert(is_listed(mode, games));
    return *games[static_cast<std::size_t>(mode)];
}

const std::vector<std::string_view>& mode_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> listed(games.size());
        std::ranges::transform(games, listed.begin(), &GameRules::name);
        return listed;
    }();
    return names;
}

const std::vector<Mode>& map_modes() {
    static const std::vector<Mode> modes = [] {
        std::vector<Mode> listed;
        for (std::size_t place = 0; place < games.size(); ++place) {
            if (!games[place]->on_cells) listed.push_back(static_cast<Mode>(place));
        }
        return listed;
    }();
    return modes;
}

GameResult start_game(const Setup& setup, Progress& progress,
                      const std::shared_ptr<const Map>& level_map) {
    if (const Status checked = check_setup(setup); !checked) return checked.failure();
    return rules_of(setup.mode).start(setup, level_map ? level_map : setup.map(), progress);
}

Setup with_fitting_seed(Setup setup, Progress& progress) {
    // Where a generator seldom makes a typical level, the nearest of this many will do.
    constexpr int most_seeds_tried = 60;
    // The panel shows the seed, so it is kept short.
    constexpr std::size_t fresh_seed_count = 1'000'000;
    const auto misfit = rules_of(setup.mode).misfit;
    if (misfit == nullptr || setup.level() == 0) return setup;
    Random seeds(setup.seed);
    Setup best = setup;
    int least = INT_MAX;
    for (int tried = 0; tried < most_seeds_tried && least > 0; ++tried) {
        const GameResult game = start_game(setup, progress);
        if (!game) break;
        if (const int missed_by = misfit(**game, progress); missed_by < least) {
            least = missed_by;
            best = setup;
        }
        setup.seed = seeds.below(fresh_seed_count);
    }
    return best;
}

Mode first_game_with(bool MapParts::*part) {
    const auto has_part = [part](const GameRules* rules) { return rules->parts.*part; };
    return static_cast<Mode>(std::ranges::find_if(games, has_part) - games.begin());
}

Mode first_game_that(bool GameRules::*ability) {
    const auto is_able = [ability](const GameRules* rules) { return rules->*ability; };
    return static_cast<Mode>(std::ranges::find_if(games, is_able) - games.begin());
}

}  // namespace warren
