#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "warren/app/events.hpp"
#include "warren/app/host.hpp"
#include "warren/rules/daily.hpp"
#include "warren/store/profile.hpp"

namespace warren {

/// The game in play, and the games on either side of it that Undo and Redo reach.
class Session {
public:
    /// Starts with no game, and with those from the profile to go back to.
    Session(Host& host, Profile& profile, std::string record_path);

    bool has_game() const { return game_ != nullptr; }
    const Game& game() const { return *game_; }
    std::shared_ptr<const Game> shared_game() const { return game_; }
    const RunStats& stats() const { return stats_; }
    RunStats& change_stats();
    Replay replay() const { return {game_->setup(), game_->moves(), stats_}; }

    /// A move that `continues` the one before is undone with it. Returns whether it counted.
    bool play(Move move, bool continues = false);
    bool under_way() const {
        return !game_->moves().empty() && game_->outcome() == Outcome::playing;
    }
    /// On this board, with those that were undone or lost in starting again.
    int moves_tried() const { return moves_tried_; }
    void add_time(std::int64_t elapsed_ms) { stats_.elapsed_ms += elapsed_ms; }

    /// For a hint, and whatever else shows the way to the goal.
    void count_hint();
    /// The whole map has been shown, which is a hint in a game that began in another view.
    void note_daylight();
    /// The same for any game's map, which may have the walls of the one in play.
    void note_daylight_on(const Game& shown);
    /// Every game on these hedges will count as played with a hint.
    void note_help_on(const MazeFingerprint& maze);

    void undo_move();
    void rewind(std::size_t moves_kept);
    bool can_redo_move() const { return !undone_.empty(); }
    void redo_move();

    void begin(std::unique_ptr<Game> game, const RunStats& stats);

    /// Null if there is none. Its game is loaded by the caller, since that may take long.
    const Replay* earlier_game() const;
    const Replay* later_game() const;
    /// Whether a game of that mode was left unfinished.
    bool has_left(Mode mode) const;
    /// Makes the last such game the earlier_game().
    void bring_near(Mode mode);
    void go_earlier(std::unique_ptr<Game> loaded);
    void go_later(std::unique_ptr<Game> loaded);

    Day today() const;
    /// The day whose challenge is in play, if it is one and is as it was made.
    std::optional<Day> daily() const;

    const Records& records() const { return profile_.records(); }
    /// Adds the finished game to the records. Returns its place on the leaderboard, if any.
    std::optional<int> enter_result();
    /// Gives the player's name to the records that have none yet.
    void sign_records();

    /// Hands the games to the profile: those under way or on an edited map, and the one in play.
    void save();
    /// The same, once a change has been unsaved for a moment.
    void save_when_due(Millis now);
    std::optional<Millis> save_due() const { return save_due_; }
    /// What writes a replay where --record asked, on any thread: of the game in play or, if that
    /// has no moves, of the last that had any. Empty if nothing was asked.
    std::function<Status(Progress&)> recording() const;

private:
    struct KeptGame {
        Replay replay;
        bool worth_saving;

        bool is_unfinished(Mode mode) const { return worth_saving && replay.setup.mode == mode; }
    };

    static void keep(std::vector<KeptGame>& games, KeptGame game);
    void apply_earlier_help();
    void award_pack_stars(Records& changed) const;
    void enter_daily_result(Records& changed) const;
    std::optional<int> enter_level_result(Records& changed) const;
    void leave_game(std::vector<KeptGame>& games);
    void set_game(std::unique_ptr<Game> game, const RunStats& stats);

    Host& host_;
    Profile& profile_;
    std::string record_path_;
    std::optional<Replay> last_played_;
    std::shared_ptr<Game> game_;
    RunStats stats_;
    int moves_tried_ = 0;
    std::vector<bool> continues_;  ///< For each move.
    std::vector<std::vector<Move>> undone_;
    std::vector<KeptGame> earlier_;
    std::vector<KeptGame> later_;
    bool unsaved_ = false;  ///< Anything but the time.
    std::optional<Millis> save_due_;
};

}  // namespace warren
