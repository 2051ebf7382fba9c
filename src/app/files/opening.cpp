#include "files/opening.hpp"

#include "files/file_dialog.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"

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

void read_pasted_maze(Stage& stage, Pasted pasted, const MazeUse& use) {
    const Pasted::Kind kind = pasted.kind;
    const auto content = std::make_shared<const std::string>(std::move(pasted.content));
    const MazeReader reader = [&codec = stage.host().codec(), content, kind](
                                  const ReadOptions& options, Progress& progress) {
        return kind == Pasted::Kind::text ? read_maze_text(*content, options, progress)
                                          : read_maze_picture(codec, *content, options, progress);
    };
    run_reader(stage, reader, {}, use);
}

}  // namespace warren
