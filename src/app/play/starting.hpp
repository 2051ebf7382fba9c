#pragma once

#include <optional>

#include "shell/stage.hpp"

namespace warren {

// Every way into a game. Each leaves the game in play untouched if it fails or is cancelled, and
// within Undo's reach if it succeeds.

/// With a new seed, and the player's settings.
Setup fresh_setup(Stage& stage, Mode mode, int level);

/// Goes on from the replay's last move. `then` runs once the game is showing.
void play(Stage& stage, Replay replay, Action then = {});

void play_level(Stage& stage, Mode mode, int level);

/// The mode's first level that has not been won, or its last.
int next_level_to_win(const Records& records, Mode mode);

void play_mode(Stage& stage, Mode mode);

void play_map(Stage& stage, std::shared_ptr<const Map> map, Mode mode, Action then = {});

/// Another game like the one in play.
void play_anew(Stage& stage);

/// The game in play from its start, perhaps against a ghost.
void restart(Stage& stage, std::optional<Replay> ghost = {});

/// The run's board, with the run as a ghost.
void race(Stage& stage, const Replay& run);

void go_to_earlier_game(Stage& stage);
void go_to_later_game(Stage& stage);

/// The mode whose levels the digits and the Level menu name.
Mode mode_of_levels(const Session& session);

}  // namespace warren
