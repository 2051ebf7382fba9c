#pragma once

#include <array>
#include <string>

#include "support/every_game.hpp"
#include "support/finished_games.hpp"
#include "warren/base/strings.hpp"
#include "warren/store/profile.hpp"

namespace warren::testing {

/// Saves four parts that each spell out the number, calling `after_each` between them if given.
inline void save_generation(Profile& profile, int generation,
                            bool (Profile::*after_each)() = nullptr) {
    const auto pause = [&] {
        if (after_each != nullptr) (profile.*after_each)();
    };
    const auto map = own_map(generation);
    profile.save_settings({.player_name = std::to_string(generation)});
    pause();
    Records records;
    records.add({.replay = {.setup = {.mode = snake_mode, .seed = std::uint32_t(generation)}},
                 .score = generation});
    profile.save_records(records);
    pause();
    profile.save_games({game_on(map, generation)});
    pause();
    profile.save_draft(Draft{map, std::to_string(generation)});
    pause();
}

/// Of settings, records, games and draft: 0 for a part that is missing, -1 for one that is mixed.
inline std::array<int, 4> generations_in(const Profile& profile) {
    const auto if_on = [](const Map& map, int generation) {
        return map == *own_map(generation) ? generation : -1;
    };
    const auto& records = profile.records().on({snake_mode});
    const auto& games = profile.games();
    const auto& draft = profile.draft();
    return {
        parse_number<int>(profile.settings().player_name.value_or("0")).value(),
        records.empty() ? 0 : records.front().score,
        games.empty() ? 0 : if_on(*games[0].setup.map(), static_cast<int>(games[0].moves.size())),
        draft ? if_on(*draft->map, parse_number<int>(draft->path).value()) : 0};
}

}  // namespace warren::testing
