#include "files/saving.hpp"

#include "files/file_dialog.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

/// A title may hold anything, and a file name may not.
std::string file_stem_for(const Map& map) {
    std::string stem = map.title.substr(0, map.title.rfind('.'));
    std::erase_if(stem, [](char c) {
        return (c >= 0 && c < ' ') || std::string_view("<>:\"/\\|?*").find(c) != std::string::npos;
    });
    return stem.empty() || stem.size() > 100 ? "maze" : stem;
}

std::optional<std::string> ask_path(Stage& stage, const std::vector<FileType>& types,
                                    const Map& map) {
    return chosen_path(stage, "save.failed"_text,
                       stage.host().ask_file_to_save(types, file_stem_for(map)));
}

void run_writer(Stage& stage, const std::string& path, std::function<Status(Progress&)> writer,
                Action saved) {
    run_job(stage, "job.saving"_text, std::move(writer),
            [&stage, path, saved = std::move(saved)](const Status& status) {
                if (!status) return report(stage, "save.failed"_text, status.error());
                stage.tell({"save.done"_text, file_name(path)});
                if (saved) saved();
            });
}

void save_game_map(Stage& stage, const std::shared_ptr<const Game>& game, bool with_solution) {
    const auto file = ask_where_to_save(stage, game->map());
    if (!file) return;
    if (!with_solution) return save_map(stage, game->shared_map(), *file);
    const std::shared_ptr<Game> from_start = game->clone();
    run_job(
        stage, "job.thinking"_text,
        [from_start](Progress& progress) {
            from_start->rewind(0);
            return solution_of(*from_start, progress);
        },
        [&stage, map = game->shared_map(), file](Result<Trail> solution) {
            if (!solution) return report(stage, "save.failed"_text, solution.error());
            save_map(stage, map, *file, std::move(*solution),
                     [&stage, map] { stage.session().note_help_on(map->grid); });
        });
}

void save_game_replay(Stage& stage, const Game& game, const Conduct& conduct) {
    const Replay replay{game.setup(), game.moves(), conduct};
    const auto path =
        ask_path(stage, {file_type(stage, "type.replay"_text, "*.replay")}, game.map());
    if (!path) return;
    const auto writer = [&files = stage.host().files(), path, replay](Progress&) {
        return replace_file(files, *path, write_replay(replay));
    };
    run_writer(stage, *path, writer, {});
}

Action copy_code_action(Stage& stage, const Setup& setup) {
    const std::optional<std::string> code = write_share_code(setup);
    if (!code) return {};
    return [&stage, code] {
        const Status copied = stage.host().copy(*code);
        stage.tell(copied ? Message("code.copied"_text, *code) : copied.error());
    };
}

}  // namespace

std::optional<MazeFile> ask_where_to_save(Stage& stage, const Map& map) {
    const std::vector types{
        file_type(stage, "type.maze"_text, "*.maze"),
        file_type(stage, "type.png"_text, "*.png"),
        file_type(stage, "type.svg"_text, "*.svg"),
        file_type(stage, "type.text"_text, "*.txt"),
        file_type(stage, "type.csv"_text, "*.csv"),
        file_type(stage, "type.map_data"_text, "*.MapData"),
    };
    const auto path = ask_path(stage, types, map);
    if (!path) return std::nullopt;
    const Result<MazeFormat> format = maze_format_for(*path);
    if (format) return MazeFile{*path, *format};
    report(stage, "save.failed"_text, format.error());
    return std::nullopt;
}

void save_map(Stage& stage, const std::shared_ptr<const Map>& map, const MazeFile& file,
              Trail solution, const Action& saved) {
    const auto writer = [&files = stage.host().files(), &codec = stage.host().codec(), map, file,
                         solution = std::move(solution)](Progress& progress) {
        return save_maze_file(files, codec, file.path, file.format, *map, solution, progress);
    };
    run_writer(stage, file.path, writer, [&stage, lost = left_out_of(file.format, *map), saved] {
        if (!lost.empty()) stage.tell(lost);
        if (saved) saved();
    });
}

Action saving_action(Stage& stage, Order order, const std::shared_ptr<const Game>& game,
                     const Conduct& conduct) {
    switch (order.command) {
        case Command::save:
        case Command::save_as: return [&stage, game] { save_game_map(stage, game, false); };
        case Command::save_with_solution:
            return [&stage, game] { save_game_map(stage, game, true); };
        case Command::save_replay:
            return [&stage, game, conduct] { save_game_replay(stage, *game, conduct); };
        case Command::copy_code: return copy_code_action(stage, game->setup());
        default: return {};
    }
}

}  // namespace warren
