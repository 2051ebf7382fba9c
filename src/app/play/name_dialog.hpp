#pragma once

#include "session/preferences.hpp"
#include "session/session.hpp"

namespace warren {

void ask_player_name(Ui& ui, Preferences& preferences, Session& session);

}  // namespace warren
