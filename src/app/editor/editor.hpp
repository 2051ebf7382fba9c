#pragma once

#include "editor/map_clipboard.hpp"
#include "editor/map_work.hpp"
#include "opening/file_opener.hpp"

namespace warren {

/// Every way into the editor and out of it. Each asks before it would lose unsaved work.
class Editor {
public:
    Editor(Ui& ui, Host& host, Session& session, GameStarter& starter, FileOpener& opener,
           WorkKeeper& keeper, GameKits kits)
        : ui_(ui),
          session_(session),
          starter_(starter),
          opener_(opener),
          keeper_(keeper),
          kits_(kits),
          clipboard_(ui, host) {}

    void edit_game();
    void edit_file(const std::string& path);
    /// What New map, Open and Open recent do for the editor. Empty for any other command.
    Action action_for(Command command);

    MapClipboard& clipboard() { return clipboard_; }
    void copy_map_in_play();
    /// Makes the maze on the clipboard the work's map, as one step.
    void paste_map();

    /// Reopens the unsaved work of an earlier run, unless it is the map that was in play.
    void recover_draft();

    /// Leaves the editor to play its map: the game under it if nothing has changed.
    void play_work(bool interrupted_game);

private:
    void show_editor(bool interrupts_game = false);
    bool fits_editor(const Map& map);
    Map map_in_play();
    bool work_is_in_play();
    void interrupt_game();
    void go_back_to_draft();
    void replace_work(const Action& then);
    void edit_map(const Map& map, const std::optional<MazeFile>& file);

    Ui& ui_;
    Session& session_;
    GameStarter& starter_;
    FileOpener& opener_;
    WorkKeeper& keeper_;
    GameKits kits_;
    MapClipboard clipboard_;
};

}  // namespace warren
