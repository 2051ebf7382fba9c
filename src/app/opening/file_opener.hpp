#pragma once

#include <functional>
#include <string>

#include "replay/replay_viewer.hpp"
#include "warren/app/app.hpp"

namespace warren {

/// A maze file or the clipboard, on its way from the dialog through the readers to a game.
class FileOpener {
public:
    using MazeUse = std::function<void(OpenedMaze)>;

    FileOpener(Ui& ui, Host& host, Preferences& preferences, GameStarter& starter,
               ReplayOpener& replays)
        : ui_(ui), host_(host), preferences_(preferences), starter_(starter), replays_(replays) {}

    /// What Open and Open recent do, given what to do with the file. Empty for any other command.
    Action action_for(Command command, std::function<void(const std::string&)> use);

    /// Plays a maze file, or shows a replay.
    void open(const FileRequest& request);
    /// Plays the share code, maze text, picture or file that is on the clipboard.
    void paste();

    /// Reads with progress, asks which symbol is wall where that is the only doubt, and reports any
    /// other failure. `use` gets a maze that was read whole.
    void read_maze(const std::string& path, const ReadOptions& options, MazeUse use);

private:
    using Reading = std::function<ReadResult(const ReadOptions&, Progress&)>;

    void run_reader(const Reading& reading, const ReadOptions& options, const MazeUse& use);
    void play_opened(OpenedMaze opened, const FileRequest& request);

    Ui& ui_;
    Host& host_;
    Preferences& preferences_;
    GameStarter& starter_;
    ReplayOpener& replays_;
};

}  // namespace warren
