#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "warren/store/profile.hpp"

namespace warren {

/// The game in play, and the games on either side of it that Undo and Redo reach.
class Session {
public:
    /// Starts with no game, and with those from the profile to go back to.
    explicit Session(Profile& profile);

    bool has_game() const { return game_ != nullptr; }
    const Game& game() const { return *game_; }
    std::shared_ptr<const Game> shared_game() const { return game_; }
    const Conduct& conduct() const { return conduct_; }
    Conduct& change_conduct();
    Replay replay() const { return {game_->setup(), game_->moves(), conduct_}; }

    /// A move that `continues` the one before is undone with it. Returns whether it counted.
    bool play(Move move, bool continues = false);
    void add_time(std::int64_t elapsed_ms) { conduct_.elapsed_ms += elapsed_ms; }

    /// For a hint, and whatever else shows the way to the goal.
    void count_hint();
    /// Every game on these hedges will count as played with a hint.
    void note_help_on(const Grid& grid);

    void undo_move();
    void rewind(std::size_t moves_kept);
    bool can_redo_move() const { return !undone_.empty(); }
    void redo_move();

    void begin(std::unique_ptr<Game> game, const Conduct& conduct);

    /// Null if there is none. Its game is loaded by the caller, since that may take long.
    const Replay* earlier_game() const;
    const Replay* later_game() const;
    void go_earlier(std::unique_ptr<Game> loaded);
    void go_later(std::unique_ptr<Game> loaded);

    /// The game in play or, if it has no moves, the last one of this run that had any.
    Replay last_played() const;

    /// Whether anything but the time has changed since take_games_to_save().
    bool unsaved() const { return unsaved_; }

    /// The games that are under way or on an edited map, and then the one in play.
    std::vector<Replay> take_games_to_save();

private:
    struct Shelved {
        Replay replay;
        bool worth_saving;
    };

    static void shelve(std::vector<Shelved>& shelf, Shelved game);
    void apply_earlier_help();
    void shelve_game(std::vector<Shelved>& shelf);
    void set_game(std::unique_ptr<Game> game, const Conduct& conduct);

    Profile& profile_;
    std::optional<Replay> last_played_;
    std::shared_ptr<Game> game_;
    Conduct conduct_;
    std::vector<bool> continues_;  ///< For each move.
    std::vector<std::vector<Move>> undone_;
    std::vector<Shelved> earlier_;
    std::vector<Shelved> later_;
    bool unsaved_ = false;
};

}  // namespace warren
