#pragma once

#include <array>
#include <vector>

#include "drawing/scene.hpp"
#include "play/game_kit.hpp"
#include "replay/replay_viewer.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

// The screens round the game. None of them opens a second time over itself.

void open_home(Ui& ui, const Session& session);
void open_mode_list(Ui& ui, const Session& session, GameKits kits);
/// The game's levels, opponents or speeds, in a list.
void open_level_list(Ui& ui, const Session& session, Preferences& preferences, GameStarter& starter,
                     const GameKit& kit);
/// The levels of a game that has them in groups, with the focus on that group.
void open_level_grid(Ui& ui, const Session& session, GameStarter& starter, const GameKit& kit,
                     std::optional<int> group = {});
void open_leaderboard(Ui& ui, Session& session, Preferences& preferences, GameStarter& starter,
                      ReplayOpener& replays, GameKits kits);
/// `sample` is a picture with a trail in it.
void open_settings(Ui& ui, Session& session, Preferences& preferences, const Scene& sample);
void open_key_bindings(Ui& ui, Preferences& preferences);
void open_help(Ui& ui, const Session& session, GameKits kits);
void open_about(Ui& ui);

// What several of them show.

/// Parts the row, so that each place is as wide as its name with an equal share of the rest.
std::vector<Rect> places_by_name(const Layout& layout, Rect row, const std::vector<Message>& names,
                                 TextStyle style);
void add_difficulty_stepper(Layout& layout, Rect area, Preferences& preferences);
/// How the run did: its points, its lead or its steps against the fewest.
Message result_caption(const Record& record);

/// The modes in their order, then the editor, then files. They name the keys as they are bound.
std::vector<HelpTopic> help_topics(const Keymap& keys, GameKits kits);

void add_tip(Layout& layout, Rect row, const HelpTopic::Tip& tip);

struct KeyMeaning {
    std::string key;
    Message meaning;
};

std::vector<KeyMeaning> keyboard_meanings(const Keymap& keymap);
std::vector<KeyMeaning> gamepad_meanings();

// The pictures of the menus and the help.

/// The game's name in hedges, over an open garden.
Scene title_scene();

Scene daily_scene();
Scene custom_scene();
Scene editor_scene();
Scene files_scene();
Scene figure_scene();

}  // namespace warren
