#pragma once

#include "game_source.hpp"
#include "json.hpp"

namespace warren {

/// The fields that every command gives for a game as it stands.
void list_game(JsonLine& field, const Game& game, const Options& options);

/// The notes on how the file was read, if there are any.
void list_notes(JsonLine& field, const GameSource& source, Language language);

/// The same on standard error, for output that has no line on how the file was read.
void tell_notes(const GameSource& source, Output& output);

/// How far a game has come, and how it was played.
void list_play(JsonLine& field, const Game& game, const RunStats& stats);
void list_run_stats(JsonLine& field, const RunStats& stats);

/// One line for a person: the game, its board, and how to get it again.
Message describe_game(const Game& game, const GameSource& source);
Message describe_play(const Game& game);

/// A maze of cells is reported as a maze, with its shape.
Mode reported_mode(Mode mode);
Message level_heading(const GameRules& rules, int level);

/// In beats, steps or turns.
Message count_moves(const GameRules& rules, std::size_t count);

}  // namespace warren
