#include "opening/file_opener.hpp"

#include <algorithm>

#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "warren/formats/map_message.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {

Action FileOpener::action_for(Command command, std::function<void(const std::string&)> use) {
    const std::vector<std::string>& recent = preferences_.settings().recent_files;
    if (command.id == CommandId::open_recent && command.index < std::ssize(recent)) {
        return [use = std::move(use), path = recent[command.index]] { use(path); };
    }
    if (command.id != CommandId::open) return {};
    return [this, use = std::move(use)] {
        const std::vector types{
            file_type(ui_, "type.all"_text, "*.*"),
            file_type(ui_, "type.maze"_text, "*.maze"),
            file_type(ui_, "type.pictures"_text,
                      "*.png;*.jpg;*.jpeg;*.bmp;*.gif;*.tif;*.tiff;*.webp;*.heic"),
            file_type(ui_, "type.replay"_text, "*.replay"),
        };
        if (const auto path = chosen_path(ui_, "open.failed"_text, host_.ask_file_to_open(types)))
            use(*path);
    };
}

void FileOpener::open(const FileRequest& request) {
    struct FirstLook {
        bool is_folder = false;
        std::optional<Result<Replay>> replay;
    };
    // Even a first look may have to wait for another program.
    run_job(
        ui_, "job.opening"_text,
        [&files = host_.files(), path = request.path](Progress&) {
            if (files.is_folder(path)) return FirstLook{true};
            return is_replay_file(files, path) ? FirstLook{false, open_replay_file(files, path)}
                                               : FirstLook();
        },
        [this, request](FirstLook look) {
            if (look.is_folder) return packs_.open(request.path);
            std::optional<Result<Replay>>& replay = look.replay;
            if (!replay) {
                return read_maze(request.path, request.options, [this, request](OpenedMaze opened) {
                    play_opened(std::move(opened), request);
                });
            }
            if (!*replay) return report(ui_, "open.failed"_text, replay->error());
            preferences_.remember_file(request.path);
            replays_.watch(std::move(**replay), true);
        });
}

/// Tells the player if there is nothing.
std::optional<Pasted> FileOpener::take_pasted() {
    Result<Pasted> pasted = host_.paste();
    if (pasted && pasted->kind != Pasted::Kind::nothing) return std::move(*pasted);
    pasted ? ui_.tell("paste.nothing"_text) : report(ui_, "paste.failed"_text, pasted.error());
    return std::nullopt;
}

void FileOpener::paste() {
    std::optional<Pasted> pasted = take_pasted();
    if (!pasted) return;
    if (pasted->kind == Pasted::Kind::file) return open({pasted->content});
    if (pasted->kind == Pasted::Kind::text && looks_like_share_code(pasted->content)) {
        const Result<Setup> setup = read_share_code(pasted->content);
        return setup ? starter_.play({*setup}) : report(ui_, "paste.failed"_text, setup.error());
    }
    read_pasted(std::move(*pasted),
                [this](OpenedMaze opened) { play_opened(std::move(opened), {}); });
}

void FileOpener::paste_maze(const MazeUse& use) {
    std::optional<Pasted> pasted = take_pasted();
    if (!pasted) return;
    if (pasted->kind == Pasted::Kind::file) return read_maze(pasted->content, {}, use);
    if (pasted->kind == Pasted::Kind::text && looks_like_share_code(pasted->content)) {
        return ui_.tell("editor.paste_code"_text);
    }
    read_pasted(std::move(*pasted), use);
}

void FileOpener::read_pasted(Pasted pasted, const MazeUse& use) {
    const Pasted::Kind kind = pasted.kind;
    const auto map = kind == Pasted::Kind::text ? map_in_message(pasted.content) : std::nullopt;
    const auto content =
        std::make_shared<const std::string>(map.value_or(std::move(pasted.content)));
    const Reading reading = [&codec = host_.codec(), content, kind](const ReadOptions& options,
                                                                    Progress& progress) {
        return kind == Pasted::Kind::text ? read_maze_text(*content, options, progress)
                                          : read_maze_picture(codec, *content, options, progress);
    };
    run_reader(reading, {}, use);
}

void FileOpener::read_maze(const std::string& path, const ReadOptions& options, MazeUse use) {
    const Reading reading = [&files = host_.files(), &codec = host_.codec(), path](
                                const ReadOptions& settled, Progress& progress) {
        return open_maze_file(files, codec, path, settled, progress);
    };
    run_reader(reading, options, [this, path, use = std::move(use)](OpenedMaze opened) {
        preferences_.remember_file(path);
        use(std::move(opened));
    });
}

void FileOpener::run_reader(const Reading& reading, const ReadOptions& options,
                            const MazeUse& use) {
    constexpr std::size_t most_choices = 5;
    const auto ask = [=, this](const ReadError& error) {
        std::vector<Choice> answers;
        for (const std::string& symbol : error.wall_choices) {
            ReadOptions settled = options;
            settled.wall = symbol;
            answers.push_back(
                {{"open.wall_is"_text, symbol}, [=, this] { run_reader(reading, settled, use); }});
        }
        for (const auto& [start, goal] : error.end_choices) {
            const ReadOptions settled{options.wall, start, goal};
            answers.push_back({{"open.ends_are"_text, start.x, start.y, goal.x, goal.y},
                               [=, this] { run_reader(reading, settled, use); }});
        }
        answers.resize(std::min(answers.size(), most_choices));
        answers.push_back({"page.cancel"_text, {}});
        const TextId title =
            error.end_choices.empty() ? "open.which_wall"_text : "open.which_ends"_text;
        ui_.open<Question>(title, error.message, std::move(answers));
    };
    run_job(
        ui_, "job.opening"_text, [=](Progress& progress) { return reading(options, progress); },
        [=, this](ReadResult opened) {
            if (opened) return use(std::move(*opened));
            const ReadError& error = opened.error();
            if (!error.wall_choices.empty() || !error.end_choices.empty()) return ask(error);
            report(ui_, "open.failed"_text, error.message);
        });
}

void FileOpener::play_opened(OpenedMaze opened, const FileRequest& request) {
    const Mode mode = request.mode.value_or(opened.map.mode);
    Setup setup = request.setup.value_or(starter_.fresh_setup(mode));
    if (opened.map.title.empty()) opened.map.title = file_name(request.path);
    setup.mode = mode;
    setup.board = DrawnMap{std::make_shared<const Map>(std::move(opened.map))};
    starter_.play({setup}, [this, summary = opened.summary] { ui_.tell(summary); });
}

}  // namespace warren
