#pragma once

#include <memory>
#include <optional>
#include <string>

#include "saving/answered_picture.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"
#include "warren/formats/maze_files.hpp"

namespace warren {

struct MazeFile {
    std::string path;
    MazeFormat format = MazeFormat::maze;
};

/// Mazes and replays going out to files and the clipboard, and pictures to the printer too.
class FileSaver {
public:
    FileSaver(Ui& ui, Host& host, Session& session) : ui_(ui), host_(host), session_(session) {}

    std::optional<MazeFile> ask_where_to_save(const Map& map);
    /// Says what the format has left out. `saved` runs only if the file was written.
    void save_map(const std::shared_ptr<const Map>& map, const MazeFile& file, Trail solution = {},
                  const Action& saved = {});

    /// What the commands that save a game, or copy its code, do with this one. Empty for any other.
    Action action_for(Command command, const std::shared_ptr<const Game>& game,
                      const RunStats& stats);

    /// Whether it is one of the commands that save or print a picture.
    static bool takes_pictures(Command command);
    void put_out(Command command, const AnsweredPicture& picture);

private:
    void save_picture(const AnsweredPicture& picture, bool with_answer);
    void print_picture(const AnsweredPicture& picture, bool with_answer);
    std::optional<std::string> ask_path(const std::vector<FileType>& types, std::string_view title);
    std::optional<MazeFile> ask_file(const std::vector<FileType>& types, std::string_view title);
    void run_writer(const std::string& path, std::function<Status(Progress&)> writer, Action saved);
    void save_game_map(const std::shared_ptr<const Game>& game, bool with_solution);
    void note_answer_given(const std::shared_ptr<const Map>& map);
    void save_game_cells(const std::shared_ptr<const Game>& game, bool with_solution);
    void save_game_replay(const Game& game, const RunStats& stats);
    Action copy_code_action(const Setup& setup);

    Ui& ui_;
    Host& host_;
    Session& session_;
};

}  // namespace warren
