#include "opening_games.hpp"

#include "files/opening.hpp"
#include "play/starting.hpp"
#include "screens/screens.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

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
            watch_replay(stage, std::move(*replay), true);
        });
}

}  // namespace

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
    read_pasted_maze(stage, std::move(*pasted),
                     [&stage](OpenedMaze opened) { play_opened(stage, std::move(opened), {}); });
}

}  // namespace warren
