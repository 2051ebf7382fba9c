#include "games/games.hpp"

#include "games/chase/chase_play.hpp"
#include "games/expedition/expedition_play.hpp"
#include "games/maze/maze_play.hpp"
#include "games/puzzle/puzzle_play.hpp"
#include "games/shaped/shaped_play.hpp"
#include "games/snake/snake_play.hpp"

namespace warren {

GameKits every_game() {
    static constexpr std::array kits{
        &puzzle_kit, &maze_kit, &shaped_kit, &expedition_kit,
        &chase_kit,  &solo_kit, &duel_kit,   &campaign_kit,
    };
    return {kits};
}

}  // namespace warren
