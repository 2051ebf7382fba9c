#include "opening/file_opener.hpp"

#include <algorithm>

#include "pictures/review_screen.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "warren/formats/map_message.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

vision::Corrections corrections_in(const ReadOptions& options) {
    const auto pixel_of = [](const std::optional<EndChoice>& end) {
        const auto* const point = end ? std::get_if<PicturePoint>(&*end) : nullptr;
        return point ? std::optional(point->pixel) : std::nullopt;
    };
    vision::Corrections corrections{pixel_of(options.start), pixel_of(options.goal)};
    if (options.wall) corrections.light_walls = options.wall == "light";
    return corrections;
}

std::shared_ptr<const void> board_of(const Game& game) {
    const std::shared_ptr<const void> map = game.setup().map();
    return map ? map : game.network();
}

}  // namespace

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
            if (!replay) return run_reader({reader_of(request.path), request});
            if (!*replay) return report(ui_, "open.failed"_text, replay->error());
            preferences_.remember_file(request.path);
            replays_.watch(std::move(**replay), true);
        });
}

void FileOpener::paste_maze(const MazeUse& use) {
    Result<Pasted> pasted = host_.paste();
    if (!pasted) return report(ui_, "paste.failed"_text, pasted.error());
    if (pasted->kind == Pasted::Kind::nothing) return ui_.tell("paste.nothing"_text);
    if (pasted->kind == Pasted::Kind::file)
        return use ? read_maze(pasted->content, {}, use) : open({pasted->content});
    if (pasted->kind != Pasted::Kind::text || !looks_like_share_code(pasted->content))
        return run_reader({reader_of(std::move(*pasted)), {}, use});
    if (use) return ui_.tell("editor.paste_code"_text);
    const Result<Setup> setup = read_share_code(pasted->content);
    setup ? starter_.play({*setup}) : report(ui_, "paste.failed"_text, setup.error());
}

MazeReader FileOpener::reader_of(Pasted pasted) {
    const Pasted::Kind kind = pasted.kind;
    const auto map = kind == Pasted::Kind::text ? map_in_message(pasted.content) : std::nullopt;
    const auto content =
        std::make_shared<const std::string>(map.value_or(std::move(pasted.content)));
    return [&codec = host_.codec(), content, kind](const ReadOptions& options, Progress& progress) {
        return kind == Pasted::Kind::text ? read_maze_text(*content, options, progress)
                                          : read_maze_picture(codec, *content, options, progress);
    };
}

MazeReader FileOpener::reader_of(const std::string& path) {
    return [&files = host_.files(), &codec = host_.codec(), path](const ReadOptions& options,
                                                                  Progress& progress) {
        return open_maze_file(files, codec, path, options, progress);
    };
}

void FileOpener::read_maze(const std::string& path, const ReadOptions& options, MazeUse use) {
    run_reader({reader_of(path), {path, options}, std::move(use)});
}

Action FileOpener::read_again_action(const Game& game) {
    if (last_board_.expired() || last_board_.lock() != board_of(game)) return {};
    return [this] { run_reader(last_, true); };
}

/// One that `insists` shows the legend or the picture even where Warren has no doubt.
void FileOpener::run_reader(const Opening& opening, bool insists) {
    run_job(
        ui_, "job.opening"_text,
        [opening](Progress& progress) { return opening.reader(opening.request.options, progress); },
        [this, opening, insists](ReadResult read) {
            if (read ? insists && read->legend : read.error().legend != nullptr)
                return show_legend(opening, std::move(read));
            const auto& picture = read ? read->picture : read.error().picture;
            if (insists && picture) return review(opening, picture);
            read ? use_maze(opening, std::move(*read)) : handle_failure(opening, read.error());
        });
}

void FileOpener::handle_failure(const Opening& opening, const ReadError& error) {
    if (!error.wall_choices.empty() || !error.end_choices.empty()) return ask(opening, error);
    // The editor and the games on tiles have no use for a picture without them.
    const bool needs_tiles = opening.use || opening.request.mode.value_or(Mode::maze) != Mode::maze;
    if (!error.picture || needs_tiles) return report(ui_, "open.failed"_text, error.message);
    const Action look = [this, opening, error] { review(opening, error.picture, error.sight); };
    if (error.sight) return look();
    ui_.open<Question>(
        "open.failed"_text, error.message,
        std::vector<Choice>{{"page.ok"_text, {}}, {"review.look_anyway"_text, look}});
}

/// For what has no legend: a picture, a drawing of thin walls, or a very large grid.
void FileOpener::ask(const Opening& opening, const ReadError& error) {
    constexpr std::size_t most_choices = 5;
    std::vector<Choice> answers;
    Opening settled = opening;
    for (const std::string& wall : error.wall_choices) {
        settled.request.options.wall = wall;
        const Message shade = wall == "light" ? "review.light"_text : "review.dark"_text;
        answers.push_back({error.picture ? shade : Message("open.wall_is"_text, wall),
                           [this, settled] { run_reader(settled); }});
    }
    for (const auto& [start, goal] : error.end_choices) {
        settled.request.options = {opening.request.options.wall, start, goal};
        answers.push_back({{"open.ends_are"_text, start.x, start.y, goal.x, goal.y},
                           [this, settled] { run_reader(settled); }});
    }
    answers.resize(std::min(answers.size(), most_choices));
    answers.push_back({"page.cancel"_text, {}});
    const TextId which_wall = error.picture ? "review.light_or_dark"_text : "open.which_wall"_text;
    ui_.open<Question>(error.end_choices.empty() ? which_wall : "open.which_ends"_text,
                       error.message, std::move(answers));
}

void FileOpener::show_legend(Opening opening, ReadResult first) {
    const auto use = [this, opening](OpenedMaze opened, const ReadOptions& options) mutable {
        opening.request.options = options;
        use_maze(opening, std::move(opened), true);
    };
    ui_.open<LegendScreen>(std::move(opening.reader), opening.request.options, std::move(first),
                           use);
}

void FileOpener::review(Opening opening, std::shared_ptr<const Picture> picture,
                        std::shared_ptr<const vision::Sight> sight) {
    const ReviewScreen::Ways ways{
        .play =
            [this, opening](const Replay& replay, const vision::Corrections& corrections) {
                starter_.play(replay, [this, opening, corrections, setup = replay.setup] {
                    last_ = opening;
                    last_.corrections = corrections;
                    last_board_ = std::get<HeldCells>(setup.board).maze;
                });
            },
        .open = [this](const std::string& path) { open({path}); },
        .open_another = [this](Command command) -> Action {
            if (command.id == CommandId::paste) return [this] { paste(); };
            return action_for(command, [this](const std::string& path) { open({path}); });
        }};
    const vision::Corrections corrections =
        opening.corrections.value_or(corrections_in(opening.request.options));
    run_job(
        ui_, "job.opening"_text,
        [picture = std::move(picture), corrections, sight = std::move(sight)](Progress& progress) {
            return SeenPicture::of(picture, corrections, sight, progress);
        },
        [this, opening = std::move(opening), ways](SeenPicture seen) {
            remember_file(opening);
            if (ui_.return_to<ReviewScreen>()) ui_.close(ui_.top());
            ui_.open<ReviewScreen>(saver_, std::move(seen),
                                   std::string(file_name(opening.request.path)), ways);
        });
}

void FileOpener::remember_file(const Opening& opening) {
    if (!opening.request.path.empty()) preferences_.remember_file(opening.request.path);
}

void FileOpener::use_maze(const Opening& opening, OpenedMaze opened, bool was_asked) {
    remember_file(opening);
    if (opening.use) return opening.use(std::move(opened));
    const FileRequest& request = opening.request;
    const Mode mode = request.mode.value_or(opened.map.mode);
    Setup setup = request.setup.value_or(starter_.fresh_setup(mode));
    if (opened.map.title.empty()) opened.map.title = file_name(request.path);
    setup.mode = mode;
    setup.board = DrawnMap{std::make_shared<const Map>(std::move(opened.map))};
    const bool has_other_ways = opened.legend || opened.picture;
    const bool may_be_misread = has_other_ways && !was_asked && !opened.format;
    starter_.play({setup}, [=, this, map = setup.map(), summary = opened.summary] {
        ui_.tell(summary);
        if (may_be_misread) ui_.tell("open.another_way"_text);
        last_ = has_other_ways ? opening : Opening();
        last_board_ = has_other_ways ? map : nullptr;
    });
}

}  // namespace warren
