#pragma once

#include <string>

#include "options.hpp"
#include "warren/cli/cli.hpp"

namespace warren {

/// The game that a command line names.
struct GameSource {
    Replay replay;               ///< Without moves, unless it was read from a replay.
    std::string name;            ///< Of the file, if it came from one.
    Message summary;             ///< How a maze file was read.
    std::vector<Message> notes;  ///< What was assumed or passed over in it.
    bool is_replay = false;
    std::optional<TileLayout> layout;  ///< If its tiles were read from a picture.

    /// In place of a game, for `solve` on a picture that no square grid fits.
    std::shared_ptr<const vision::Sight> sight;
};

/// Refuses flags that contradict the way in which the game is given: as a file, a code or neither.
Status check_game_flags(const Options& options);

/// Refuses flags that would make no difference to a game of this mode.
Status check_flags_for(Mode mode, const Options& options);

/// What the flags alone say, with `seed` unless they name one.
Setup setup_from_flags(const Options& options, std::uint32_t seed);

/// From the first operand, the share code or the flags.
Result<GameSource> find_game(const Options& options, Shell& shell);

/// The error names the file, if there is one.
GameResult start_from(const GameSource& source, std::span<const Move> moves = {});

}  // namespace warren
