#include "saving/file_saver.hpp"

#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "warren/formats/maze_pictures.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

/// A title may hold anything, and a file name may not.
std::string file_stem_for(std::string_view title) {
    std::string stem(title.substr(0, title.rfind('.')));
    std::erase_if(stem, [](char c) {
        return (c >= 0 && c < ' ') || std::string_view("<>:\"/\\|?*").find(c) != std::string::npos;
    });
    return stem.empty() || stem.size() > 100 ? "maze" : stem;
}

}  // namespace

std::optional<std::string> FileSaver::ask_path(const std::vector<FileType>& types,
                                               std::string_view title) {
    return chosen_path(ui_, "save.failed"_text,
                       host_.ask_file_to_save(types, file_stem_for(title)));
}

void FileSaver::run_writer(const std::string& path, std::function<Status(Progress&)> writer,
                           Action saved) {
    run_job(ui_, "job.saving"_text, std::move(writer),
            [this, path, saved = std::move(saved)](const Status& status) {
                if (!status) return report(ui_, "save.failed"_text, status.error());
                ui_.tell({"save.done"_text, file_name(path)});
                if (saved) saved();
            });
}

void FileSaver::save_game_map(const std::shared_ptr<const Game>& game, bool with_solution) {
    const auto file = ask_where_to_save(game->map());
    if (!file) return;
    session_.note_daylight_on(*game);
    if (!with_solution) return save_map(game->shared_map(), *file);
    const std::shared_ptr<Game> from_start = game->clone();
    run_job(
        ui_, "job.thinking"_text,
        [from_start](Progress& progress) {
            from_start->rewind(0);
            return solution_of(*from_start, progress);
        },
        [this, map = game->shared_map(), file](Result<Trail> solution) {
            if (!solution) return report(ui_, "save.failed"_text, solution.error());
            save_map(map, *file, std::move(*solution), [this, map] { note_answer_given(map); });
        });
}

void FileSaver::note_answer_given(const std::shared_ptr<const Map>& map) {
    session_.note_help_on(map->grid);
    // Such a game remembers no help from one run to the next, but this run has had some.
    const bool in_play = session_.has_game() && session_.game().shared_map() == map;
    if (in_play && rules_of(session_.game().setup().mode).gives_answer) session_.count_hint();
}

void FileSaver::save_game_cells(const std::shared_ptr<const Game>& game, bool with_solution) {
    const auto file = ask_file(
        {file_type(ui_, "type.png"_text, "*.png"), file_type(ui_, "type.svg"_text, "*.svg")},
        game->title());
    if (!file) return;
    session_.note_daylight_on(*game);
    const std::shared_ptr<Game> from_start = game->clone();
    from_start->rewind(0);
    const auto writer = [&files = host_.files(), &codec = host_.codec(), from_start, file,
                         with_solution](Progress& progress) {
        return save_cell_picture(files, codec, file->path, file->format, *from_start, with_solution,
                                 progress);
    };
    run_writer(file->path, writer, [this, game, with_solution] {
        if (with_solution) session_.note_help_on(*game);
    });
}

void FileSaver::save_game_replay(const Game& game, const RunStats& stats) {
    const Replay replay{game.setup(), game.moves(), stats};
    const auto path = ask_path({file_type(ui_, "type.replay"_text, "*.replay")}, game.title());
    if (!path) return;
    const auto writer = [&files = host_.files(), path, replay](Progress&) {
        return replace_file(files, *path, write_replay(replay));
    };
    run_writer(*path, writer, {});
}

Action FileSaver::copy_code_action(const Setup& setup) {
    const std::optional<std::string> code = write_share_code(setup);
    if (!code) return {};
    return [this, code] {
        const Status copied = host_.copy(*code);
        ui_.tell(copied ? Message("code.copied"_text, *code) : copied.error());
    };
}

std::optional<MazeFile> FileSaver::ask_where_to_save(const Map& map) {
    const std::vector types{
        file_type(ui_, "type.maze"_text, "*.maze"),
        file_type(ui_, "type.png"_text, "*.png"),
        file_type(ui_, "type.svg"_text, "*.svg"),
        file_type(ui_, "type.text"_text, "*.txt"),
        file_type(ui_, "type.csv"_text, "*.csv"),
        file_type(ui_, "type.map_data"_text, "*.MapData"),
    };
    return ask_file(types, map.title);
}

std::optional<MazeFile> FileSaver::ask_file(const std::vector<FileType>& types,
                                            std::string_view title) {
    const auto path = ask_path(types, title);
    if (!path) return std::nullopt;
    const Result<MazeFormat> format = maze_format_for(*path);
    if (format) return MazeFile{*path, *format};
    report(ui_, "save.failed"_text, format.error());
    return std::nullopt;
}

void FileSaver::save_map(const std::shared_ptr<const Map>& map, const MazeFile& file,
                         Trail solution, const Action& saved) {
    const auto writer = [&files = host_.files(), &codec = host_.codec(), map, file,
                         solution = std::move(solution)](Progress& progress) {
        return save_maze_file(files, codec, file.path, file.format, *map, solution, progress);
    };
    run_writer(file.path, writer, [this, lost = left_out_of(file.format, *map), saved] {
        if (!lost.empty()) ui_.tell(lost);
        if (saved) saved();
    });
}

Action FileSaver::action_for(Command command, const std::shared_ptr<const Game>& game,
                             const RunStats& stats) {
    if (is_on_picture(*game) && takes_pictures(command)) {
        return [this, game, command] {
            AnsweredPicture picture = AnsweredPicture::of(*game);
            picture.on_answer_given = [this, game] { session_.note_help_on(*game); };
            put_out(command, picture);
        };
    }
    switch (command.id) {
        case CommandId::save:
        case CommandId::save_as:
        case CommandId::save_with_solution:
            return [this, game, command] {
                const bool with_solution = command.id == CommandId::save_with_solution;
                game->network() ? save_game_cells(game, with_solution)
                                : save_game_map(game, with_solution);
            };
        case CommandId::save_replay: return [this, game, stats] { save_game_replay(*game, stats); };
        case CommandId::copy_code: return copy_code_action(game->setup());
        default: return {};
    }
}

}  // namespace warren
