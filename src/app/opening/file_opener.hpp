#pragma once

#include <functional>
#include <string>

#include "packs/pack_opener.hpp"
#include "replay/replay_viewer.hpp"
#include "warren/app/app.hpp"

namespace warren {

/// A maze file or the clipboard, on its way from the dialog through the readers to a game.
class FileOpener {
public:
    using MazeUse = std::function<void(OpenedMaze)>;

    FileOpener(Ui& ui, Host& host, Preferences& preferences, GameStarter& starter,
               ReplayOpener& replays, PackOpener& packs)
        : ui_(ui),
          host_(host),
          preferences_(preferences),
          starter_(starter),
          replays_(replays),
          packs_(packs) {}

    /// What Open and Open recent do, given what to do with the file. Empty for any other command.
    Action action_for(Command command, std::function<void(const std::string&)> use);

    /// Plays a maze file, shows a replay, or lists a folder's levels.
    void open(const FileRequest& request);
    /// Plays the share code, maze text, picture or file that is on the clipboard.
    void paste();
    /// Reads the maze that is on the clipboard, as read_maze() does.
    void paste_maze(const MazeUse& use);

    /// Reads with progress, asks which symbol is wall where that is the only doubt, and reports any
    /// other failure. `use` gets a maze that was read whole.
    void read_maze(const std::string& path, const ReadOptions& options, MazeUse use);

private:
    using Reading = std::function<ReadResult(const ReadOptions&, Progress&)>;

    std::optional<Pasted> take_pasted();
    void read_pasted(Pasted pasted, const MazeUse& use);
    void run_reader(const Reading& reading, const ReadOptions& options, const MazeUse& use);
    void play_opened(OpenedMaze opened, const FileRequest& request);

    Ui& ui_;
    Host& host_;
    Preferences& preferences_;
    GameStarter& starter_;
    ReplayOpener& replays_;
    PackOpener& packs_;
};

}  // namespace warren
