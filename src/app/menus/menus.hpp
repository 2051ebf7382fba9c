#pragma once

#include "replay/replay_viewer.hpp"

namespace warren {

// The screens round the game. None of them opens a second time over itself.

void open_home(Ui& ui, const Session& session);
void open_mode_list(Ui& ui, const Session& session, GameKits kits);
/// The game's levels, opponents or speeds, in a list.
void open_level_list(Ui& ui, const Session& session, Preferences& preferences, GameStarter& starter,
                     const GameKit& kit, std::optional<int> page = {});
void open_leaderboard(Ui& ui, Session& session, Preferences& preferences, GameStarter& starter,
                      ReplayOpener& replays, GameKits kits);
/// `sample` is a picture with a trail in it.
void open_settings(Ui& ui, Session& session, Preferences& preferences, const Scene& sample);
void open_key_bindings(Ui& ui, Preferences& preferences);
void open_help(Ui& ui, const Session& session, GameKits kits);
void open_about(Ui& ui);

// What several of them show.

void add_difficulty_stepper(Layout& layout, Rect area, Preferences& preferences);
/// How the run did: its points, its lead or its steps against the fewest.
Message result_caption(const Record& record);

}  // namespace warren
