#pragma once

#include <string>

#include "play/game_starter.hpp"

namespace warren {

/// Opens folders as packs and plays their levels. It keeps nothing: a game names its own file in
/// its RunStats, and the folder is read anew whenever it is needed.
class PackOpener {
public:
    PackOpener(Ui& ui, Host& host, const Session& session, Preferences& preferences,
               GameStarter& starter)
        : ui_(ui), host_(host), session_(session), preferences_(preferences), starter_(starter) {}

    /// What the commands for packs do. Empty for any other.
    Action action_for(Command command);

    /// Shows the list of its levels.
    void open(const std::string& folder);
    void play(const std::string& path);
    /// The level after the one in play, passing over any that cannot be read. After the last, the
    /// list.
    void play_next();

private:
    void start(const std::string& path, Map map, const Action& then = {});

    Ui& ui_;
    Host& host_;
    const Session& session_;
    Preferences& preferences_;
    GameStarter& starter_;
};

}  // namespace warren
