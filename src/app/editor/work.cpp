#include "editor/work.hpp"

#include "files/opening.hpp"
#include "files/saving.hpp"
#include "shell/question.hpp"

namespace warren {
namespace {

void write_work(Stage& stage, const std::string& path, Action saved) {
    const std::shared_ptr<MapWork> work = stage.map_work();
    const std::shared_ptr<const Map> map = work->document.snapshot();
    save_map(stage, map, path, false, [&stage, work, map, path, saved = std::move(saved)] {
        if (!format_holds(path, *map)) {
            if (has_unsaved_work(stage)) stage.tell("editor.only_a_copy"_text);
            return;
        }
        remember_file(stage, path);
        work->path = path;
        work->safe = map;
        work->drafted.reset();
        keep_draft(stage);
        if (saved) saved();
    });
}

}  // namespace

MapWork& begin_work(Stage& stage, Map map, std::string path) {
    stage.map_work() = std::make_shared<MapWork>(MapWork{MapDocument(std::move(map))});
    MapWork& work = *stage.map_work();
    work.path = std::move(path);
    work.safe = work.document.snapshot();
    keep_draft(stage);
    return work;
}

MapWork& resume_draft(Stage& stage) {
    if (!stage.map_work()) {
        const Draft& draft = *stage.profile().draft();
        stage.map_work() = std::make_shared<MapWork>(MapWork{MapDocument(*draft.map), draft.path});
    }
    return *stage.map_work();
}

void keep_draft(Stage& stage) {
    MapWork& work = *stage.map_work();
    const std::shared_ptr<const Map>& map = work.document.snapshot();
    if (std::exchange(work.drafted, map) == map) return;
    if (!work.safe || *work.safe != *map) {
        stage.profile().save_draft(Draft{map, work.path});
    } else if (has_unsaved_work(stage)) {
        stage.profile().save_draft(std::nullopt);
    }
}

bool has_unsaved_work(Stage& stage) {
    return stage.profile().draft().has_value();
}

bool format_holds(const std::string& path, const Map& map) {
    const Result<MazeFormat> format = maze_format_for(path);
    if (!format || *format == MazeFormat::svg || *format == MazeFormat::png) return false;
    if (*format == MazeFormat::maze) return true;
    const bool one_goal = map.goals.size() == 1 && map.goals.front() != map.start;
    return one_goal && map == Map{map.grid, map.start, map.goals};
}

void save_work(Stage& stage, Action saved) {
    const MapWork& work = *stage.map_work();
    if (!format_holds(work.path, work.document.map())) return save_work_as(stage, std::move(saved));
    write_work(stage, work.path, std::move(saved));
}

void save_work_as(Stage& stage, Action saved) {
    const auto path = ask_where_to_save(stage, stage.map_work()->document.map());
    if (path) write_work(stage, *path, std::move(saved));
}

void settle_work(Stage& stage, const Action& then, Choice keep) {
    if (!has_unsaved_work(stage)) return then();
    resume_draft(stage);
    const Action give_up = [&stage, then] {
        stage.profile().save_draft(std::nullopt);
        stage.map_work().reset();
        then();
    };
    stage.open<Question>(
        "editor.unsaved_title"_text, "editor.unsaved_question"_text,
        std::vector<Choice>{{"command.save"_text, [&stage, then] { save_work(stage, then); }},
                            {"editor.discard"_text, give_up},
                            std::move(keep)});
}

}  // namespace warren
