#pragma once

#include <functional>
#include <string>

#include "opening/legend_screen.hpp"
#include "packs/pack_opener.hpp"
#include "replay/replay_viewer.hpp"
#include "warren/app/app.hpp"
#include "warren/vision/sight.hpp"

namespace warren {

/// A maze file or the clipboard, on its way from the dialog through the readers to a game.
class FileOpener {
public:
    using MazeUse = std::function<void(OpenedMaze)>;

    FileOpener(Ui& ui, Host& host, Preferences& preferences, GameStarter& starter, FileSaver& saver,
               ReplayOpener& replays, PackOpener& packs)
        : ui_(ui),
          host_(host),
          preferences_(preferences),
          starter_(starter),
          saver_(saver),
          replays_(replays),
          packs_(packs) {}

    /// What Open and Open recent do, given what to do with the file. Empty for any other command.
    Action action_for(Command command, std::function<void(const std::string&)> use);

    /// Plays a maze file, shows a replay, or lists a folder's levels.
    void open(const FileRequest& request);
    /// Plays the share code, maze text, picture or file that is on the clipboard.
    void paste() { paste_maze({}); }
    /// Reads the maze that is on the clipboard, as read_maze() does. With no `use`, plays it.
    void paste_maze(const MazeUse& use);

    /// Reads with progress, asks about a text that is in doubt, and reports any other failure.
    /// `use` gets a maze of tiles that was read whole.
    void read_maze(const std::string& path, const ReadOptions& options, MazeUse use);

    /// Goes back to the legend or the picture that this game came from. Empty if there is none.
    Action read_again_action(const Game& game);

private:
    /// A file or a paste, and all that has been said about it.
    struct Opening {
        MazeReader reader;
        FileRequest request;  ///< With no path for a paste.
        MazeUse use;          ///< Empty to play it.
        std::optional<vision::Corrections> corrections;
    };

    MazeReader reader_of(const std::string& path);
    MazeReader reader_of(Pasted pasted);
    void run_reader(const Opening& opening, bool insists = false);
    void handle_failure(const Opening& opening, const ReadError& error);
    void ask(const Opening& opening, const ReadError& error);
    void show_legend(Opening opening, ReadResult first);
    void review(Opening opening, std::shared_ptr<const Picture> picture,
                std::shared_ptr<const vision::Sight> sight = {});
    void use_maze(const Opening& opening, OpenedMaze opened, bool was_asked = false);
    void remember_file(const Opening& opening);

    Ui& ui_;
    Host& host_;
    Preferences& preferences_;
    GameStarter& starter_;
    FileSaver& saver_;
    ReplayOpener& replays_;
    PackOpener& packs_;

    Opening last_;
    std::weak_ptr<const void> last_board_;  ///< The map or the cells that it became.
};

}  // namespace warren
