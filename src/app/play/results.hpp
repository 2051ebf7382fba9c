#pragma once

#include <optional>

#include "shell/stage.hpp"

namespace warren {

/// Adds the finished game in play to the records. Returns its place on the leaderboard, if any.
std::optional<int> enter_result(Stage& stage);

/// Sets the name for the records to come, and for those that have none yet.
void name_player(Stage& stage, const std::string& name);

/// Whether the player may start that level from the window.
bool is_unlocked(const Records& records, Mode mode, int level);

}  // namespace warren
