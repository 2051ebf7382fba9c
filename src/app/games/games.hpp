#pragma once

#include "play/game_kit.hpp"

namespace warren {

GameKits every_game();

}  // namespace warren
