#pragma once

#include "shell/stage.hpp"

namespace warren {

void ask_player_name(Stage& stage);

}  // namespace warren
