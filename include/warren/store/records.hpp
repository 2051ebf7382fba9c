#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "warren/formats/replay.hpp"

namespace warren {

inline constexpr std::size_t records_per_board = 10;

/// Names a leaderboard. A duel's level is the computer's strength, from 1, in any arena. A field
/// that makes no difference to the game, such as a maze's difficulty, keeps its default.
struct Board {
    Mode mode = Mode::maze;
    int level = 1;
    Difficulty difficulty = Difficulty::normal;
    Algorithm algorithm = Algorithm::backtracker;
    bool turn_based = false;
    View view = View::top;

    auto operator<=>(const Board&) const = default;
};

/// None for a game that sets no records: a custom size, a file, a duel between two people.
std::optional<Board> board_of(const Setup& setup, bool turn_based = false);

struct Record {
    std::string name;
    std::string date;  ///< YYYY-MM-DD.
    Replay replay;
    int steps = 0;    ///< Steps (maze) or beats (the rest) taken.
    int fastest = 0;  ///< Maze and chase: the fewest that would have won.
    int score = 0;    ///< Points, including those carried over, or a duel's lead in rounds.
};

/// The entry that a finished game has earned, if any. Its name and date are left empty.
std::optional<Record> record_of(const Game& game, const RunStats& stats);

/// How a day's challenge was won.
struct DailyResult {
    int stars = 0;
    int spare_moves = 0;  ///< Beyond the fewest that win.
    std::int64_t elapsed_ms = 0;
    bool assisted = false;
    bool turn_based = false;

    bool operator==(const DailyResult&) const = default;
};

/// Tells one maze's hedges from another's, whatever game is played among them.
struct MazeFingerprint {
    MazeFingerprint(const Grid& grid);
    MazeFingerprint(const NetworkMaze& maze);
    MazeFingerprint(const Game& game);

    std::string text;
};

/// All that the player has achieved. It only grows, so two windows' copies merge without loss.
class Records {
public:
    /// Best first: runs without hints or undo, then by result, then by time. Of several runs on
    /// one maze, only the best.
    std::vector<Record> on(Board board) const;
    /// Like on(), but also has the runs that a better one on the same maze hides.
    const std::vector<Record>& stored_on(Board board) const;
    std::vector<Board> boards() const;

    /// The place, from 1, that the record would take, if it is among the best.
    std::optional<int> place_of(const Record& record) const;

    /// If the same run (setup, moves and time) is there already, only its name is updated.
    void add(Record record);

    /// The most stars won on a level; 1 for a cleared campaign map; 0 if it was never won.
    int stars(Mode mode, int level) const;
    void award_stars(Mode mode, int level, int stars);

    int levels_won(Mode mode) const;
    /// The first level that is not won, or the last.
    int next_level(Mode mode) const;
    /// Whether the player may start it from the window.
    bool is_open(Mode mode, int level) const;

    using Stars = std::map<std::pair<Mode, int>, int>;
    const Stars& all_stars() const { return stars_; }

    /// The same for the levels of packs, each under its level_fingerprint().
    int pack_stars(const std::string& fingerprint) const;
    void award_pack_stars(const std::string& fingerprint, int stars);
    const std::map<std::string, int>& all_pack_stars() const { return pack_stars_; }

    /// The best win of a day's challenge. Days are written as day_text() does.
    std::optional<DailyResult> daily(const std::string& day) const;
    void add_daily(const std::string& day, const DailyResult& result);
    const std::map<std::string, DailyResult>& dailies() const { return dailies_; }

    /// The points from the earlier maps that were cleared on this setup's difficulty.
    int points_carried_into(const Setup& setup) const;

    /// Whether the player has been shown a way through these hedges, in any game.
    bool was_helped_on(const MazeFingerprint& maze) const {
        return helped_mazes_.contains(maze.text);
    }
    void note_help_on(const MazeFingerprint& maze) { helped_mazes_.insert(maze.text); }
    /// A fingerprint of each maze on which help was given.
    const std::set<std::string>& helped_mazes() const { return helped_mazes_; }
    void add_helped_maze(std::string fingerprint) { helped_mazes_.insert(std::move(fingerprint)); }

    void merge(const Records& other);

private:
    std::map<Board, std::vector<Record>> boards_;
    Stars stars_;
    std::map<std::string, int> pack_stars_;
    std::map<std::string, DailyResult> dailies_;
    std::set<std::string> helped_mazes_;
};

}  // namespace warren
