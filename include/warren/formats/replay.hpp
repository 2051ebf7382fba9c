#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/file_system.hpp"
#include "warren/formats/load_game.hpp"

namespace warren {

/// How a game was played, beyond its moves.
struct RunStats {
    std::int64_t elapsed_ms = 0;
    int hints = 0;
    int undos = 0;
    bool turn_based = false;  ///< A timed game, played at least in part without its clock.
    bool edited = false;      ///< The map changed under it, so it sets no record.
    int carried_score = 0;    ///< Points from the campaign maps before this one.

    /// The file, if it is a level of a pack. Only the profile stores it: a replay is for sharing.
    std::string pack_level;

    /// The day, as YYYY-MM-DD, if this is its challenge. This too is only in the profile.
    std::string daily;

    bool assisted() const { return hints > 0 || undos > 0; }

    bool operator==(const RunStats&) const = default;
};

struct Replay {
    Setup setup;
    std::vector<Move> moves;
    RunStats stats;
};

/// A game's clock as a move holds it. It stops after eleven days.
constexpr int move_clock(std::int64_t elapsed_ms) {
    return static_cast<int>(std::min<std::int64_t>(elapsed_ms, 1'000'000'000));
}

/// When each move was made. Those from before replays held that are spread evenly.
std::vector<std::int64_t> move_times(const Replay& replay);

std::string write_replay(const Replay& replay);

/// The error gives the cause alone, and the caller names the file.
Result<Replay> read_replay(std::string_view text);

class FieldReader;
class FieldWriter;

/// A replay as part of a larger document: all but the map, which the caller stores. Reading
/// finishes the section, so the caller asks for its own fields first, and checks the setup after.
void write_replay_fields(FieldWriter& fields, const Replay& replay, bool names_level = true);
Result<Replay> read_replay_fields(FieldReader& fields);

/// Whether the text begins as a replay does, whole or not.
bool looks_like_replay(std::string_view text);

/// The same of a file, of which it reads only the start.
bool is_replay_file(FileSystem& files, const std::string& path);

/// The error names the file.
Result<Replay> open_replay_file(FileSystem& files, const std::string& path);

/// `U`, `D`, `L`, `R` and `.`; for two seats, two such strings joined by a comma.
std::string write_moves(std::span<const Move> moves, int seats);
Result<std::vector<Move>> read_moves(std::string_view text, int seats);

/// As that game spells them: as above, or the numbers of the cells entered, joined by commas.
std::string write_moves(std::span<const Move> moves, const GameRules& rules);
Result<std::vector<Move>> read_moves(std::string_view text, const GameRules& rules);

}  // namespace warren
