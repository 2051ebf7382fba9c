#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "play/game_kit.hpp"
#include "session/preferences.hpp"

namespace warren {

class PlayScreen;

/// Every way into a game. Each leaves the game in play untouched if it fails or is cancelled, and
/// within Undo's reach if it succeeds.
class GameStarter {
public:
    GameStarter(Ui& ui, Host& host, Session& session, Preferences& preferences, GameKits kits,
                Action next_in_pack, Action show_calendar)
        : ui_(ui),
          host_(host),
          session_(session),
          preferences_(preferences),
          kits_(kits),
          next_in_pack_(std::move(next_in_pack)),
          show_calendar_(std::move(show_calendar)) {}

    std::uint32_t new_seed() { return host_.random_seed(); }
    /// The game's first level, with a new seed and the player's settings.
    Setup fresh_setup(Mode mode);

    /// That of the game in play, which a new one of the same kind keeps.
    View kept_view(Mode mode) const;

    /// Goes on from the replay's last move. `then` runs once the game is showing.
    void play(Replay replay, Action then = {});
    /// For a setup whose seed nobody chose, which may give way to one that fits the level better.
    void play_new(const Setup& setup, const RunStats& stats = {});
    void play_daily(Day day);
    void play_level(Mode mode, int level);
    /// The first level that is not yet won.
    void play_mode(Mode mode) { play_level(mode, session_.records().next_level(mode)); }
    void play_fresh(Mode mode, Difficulty difficulty);
    void play_map(std::shared_ptr<const Map> map, Mode mode, Action then = {});

    /// The level that follows the one in play in its pack.
    void play_next_in_pack() { next_in_pack_(); }
    /// Where a daily challenge that is won leads.
    void show_calendar() { show_calendar_(); }

    /// Another game like the one in play.
    void play_anew();
    /// The same in that view, or else the maze's next level.
    void play_in(View view);
    /// The game in play from its start, perhaps against a ghost.
    void restart(std::optional<Replay> ghost = {});
    /// The run's board, with the run as a ghost.
    void race(const Replay& run);

    void go_to_earlier_game();
    void go_to_later_game();
    /// The last game of that mode that was left unfinished. There must be one.
    void go_back_to(Mode mode) {
        session_.bring_near(mode);
        go_to_earlier_game();
    }

private:
    void load(Replay replay, std::function<void(std::unique_ptr<Game>)> use);
    Setup level_setup(Mode mode, int level);
    PlayScreen& show(std::optional<Replay> ghost = {});

    Ui& ui_;
    Host& host_;
    Session& session_;
    Preferences& preferences_;
    GameKits kits_;
    Action next_in_pack_;
    Action show_calendar_;
};

}  // namespace warren
