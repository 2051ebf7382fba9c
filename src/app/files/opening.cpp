#include "files/opening.hpp"

#include "files/file_dialog.hpp"
#include "play/starting.hpp"
#include "screens/screens.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

using MazeReader = std::function<ReadResult(const ReadOptions&, Progress&)>;

std::optional<std::string> ask_maze_to_open(Stage& stage) {
    const std::vector types{
        file_type(stage, "type.all"_text, "*.*"),
        file_type(stage, "type.maze"_text, "*.maze"),
        file_type(stage, "type.pictures"_text, "*.png;*.bmp;*.gif"),
        file_type(stage, "type.replay"_text, "*.replay"),
    };
    return chosen_path(stage, "open.failed"_text, stage.host().ask_file_to_open(types));
}

void run_reader(Stage& stage, const MazeReader& reader, const ReadOptions& options,
                const MazeUse& use) {
    constexpr std::size_t most_choices = 5;
    const auto ask_for_wall = [=, &stage](const ReadError& error) {
        std::vector<Choice> answers;
        for (const std::string& symbol : error.wall_choices) {
            ReadOptions settled = options;
            settled.wall = symbol;
            answers.push_back({{"open.wall_is"_text, symbol},
                               [=, &stage] { run_reader(stage, reader, settled, use); }});
        }
        answers.resize(std::min(answers.size(), most_choices));
        answers.push_back({"page.cancel"_text, {}});
        stage.open<Question>("open.which_wall"_text, error.message, std::move(answers));
    };
    run_job(
        stage, "job.opening"_text, [=](Progress& progress) { return reader(options, progress); },
        [=, &stage](ReadResult opened) {
            if (opened) return use(std::move(*opened));
            if (!opened.error().wall_choices.empty()) return ask_for_wall(opened.error());
            report(stage, "open.failed"_text, opened.error().message);
        });
}

void play_opened(Stage& stage, OpenedMaze opened, const FileRequest& request) {
    const Mode mode = request.mode.value_or(opened.map.mode);
    Setup setup = request.setup.value_or(fresh_setup(stage, mode, 0));
    if (opened.map.title.empty()) opened.map.title = file_name(request.path);
    setup.mode = mode;
    setup.level = 0;
    setup.map = std::make_shared<const Map>(std::move(opened.map));
    play(stage, {setup}, [&stage, summary = opened.summary] { stage.tell(summary); });
}

void open_replay(Stage& stage, const std::string& path) {
    run_job(
        stage, "job.opening"_text,
        [&files = stage.host().files(), path](Progress&) { return open_replay_file(files, path); },
        [&stage, path](Result<Replay> replay) {
            if (!replay) return report(stage, "open.failed"_text, replay.error());
            remember_file(stage, path);
            watch_replay(stage, std::move(*replay));
        });
}

}  // namespace

void remember_file(Stage& stage, const std::string& path) {
    constexpr std::size_t most_remembered = 9;
    stage.change_settings([&](Settings& settings) {
        std::vector<std::string>& recent = settings.recent_files;
        std::erase(recent, path);
        recent.insert(recent.begin(), path);
        recent.resize(std::min(recent.size(), most_remembered));
    });
}

Action opening_action(Stage& stage, Order order, std::function<void(const std::string&)> use) {
    const std::vector<std::string>& recent = stage.settings().recent_files;
    if (order.command == Command::open_recent && order.index < std::ssize(recent)) {
        return [use = std::move(use), path = recent[order.index]] { use(path); };
    }
    if (order.command != Command::open) return {};
    return [&stage, use = std::move(use)] {
        if (const auto path = ask_maze_to_open(stage)) use(*path);
    };
}

void read_maze(Stage& stage, const std::string& path, const ReadOptions& options, MazeUse use) {
    const MazeReader reader = [&files = stage.host().files(), &codec = stage.host().codec(), path](
                                  const ReadOptions& settled, Progress& progress) {
        return open_maze_file(files, codec, path, settled, progress);
    };
    run_reader(stage, reader, options, [&stage, path, use = std::move(use)](OpenedMaze opened) {
        remember_file(stage, path);
        use(std::move(opened));
    });
}

void open_file(Stage& stage, const FileRequest& request) {
    if (is_replay_file(stage.host().files(), request.path)) return open_replay(stage, request.path);
    read_maze(stage, request.path, request.options, [&stage, request](OpenedMaze opened) {
        play_opened(stage, std::move(opened), request);
    });
}

void paste_game(Stage& stage) {
    Result<Pasted> pasted = stage.host().paste();
    if (!pasted) return report(stage, "paste.failed"_text, pasted.error());
    const Pasted::Kind kind = pasted->kind;
    if (kind == Pasted::Kind::nothing) return stage.tell("paste.nothing"_text);
    if (kind == Pasted::Kind::file) return open_file(stage, {pasted->content});
    if (kind == Pasted::Kind::text && looks_like_share_code(pasted->content)) {
        const Result<Setup> setup = read_share_code(pasted->content);
        return setup ? play(stage, {*setup}) : report(stage, "paste.failed"_text, setup.error());
    }
    const auto content = std::make_shared<const std::string>(std::move(pasted->content));
    const MazeReader reader = [&codec = stage.host().codec(), content, kind](
                                  const ReadOptions& options, Progress& progress) {
        return kind == Pasted::Kind::text ? read_maze_text(*content, options, progress)
                                          : read_maze_picture(codec, *content, options, progress);
    };
    run_reader(stage, reader, {},
               [&stage](OpenedMaze opened) { play_opened(stage, std::move(opened), {}); });
}

}  // namespace warren
