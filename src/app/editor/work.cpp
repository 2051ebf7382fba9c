#include "editor/work.hpp"

#include "files/opening.hpp"
#include "files/saving.hpp"
#include "shell/question.hpp"

namespace warren {
namespace {

/// Empty if there is no such file.
std::string stamp_of(Stage& stage, const std::string& path) {
    const std::optional<FileStamp> stamp = stage.host().files().stamp(path);
    if (!stamp) return {};
    return std::to_string(stamp->identity) + ' ' + std::to_string(stamp->length) + ' ' +
           std::to_string(stamp->written_at);
}

/// Whether reading such a file gives this very map back.
bool format_holds(MazeFormat format, const Map& map) {
    return format != MazeFormat::svg && format != MazeFormat::png &&
           left_out_of(format, map).empty();
}

void write_work(Stage& stage, const MazeFile& file, Action saved) {
    const std::shared_ptr<MapWork> work = stage.map_work();
    const std::shared_ptr<const Map> map = work->document.snapshot();
    save_map(stage, map, file, {}, [&stage, work, map, file, saved = std::move(saved)] {
        if (!format_holds(file.format, *map)) {
            if (has_unsaved_work(stage)) stage.tell("editor.only_a_copy"_text);
            return;
        }
        remember_file(stage, file.path);
        work->file = file;
        work->stamp = stamp_of(stage, file.path);
        work->safe = map;
        work->drafted.reset();
        keep_draft(stage);
        if (saved) saved();
    });
}

}  // namespace

MapWork& begin_work(Stage& stage, Map map, std::optional<MazeFile> file) {
    stage.map_work() = std::make_shared<MapWork>(MapWork{MapDocument(std::move(map))});
    MapWork& work = *stage.map_work();
    if (file) work.stamp = stamp_of(stage, file->path);
    work.file = std::move(file);
    work.safe = work.document.snapshot();
    keep_draft(stage);
    return work;
}

MapWork& resume_draft(Stage& stage) {
    if (!stage.map_work()) {
        const Draft& draft = *stage.profile().draft();
        stage.map_work() = std::make_shared<MapWork>(MapWork{MapDocument(*draft.map)});
        if (draft.format) stage.map_work()->file = {draft.path, *draft.format};
        stage.map_work()->stamp = draft.stamp;
    }
    return *stage.map_work();
}

void keep_draft(Stage& stage) {
    MapWork& work = *stage.map_work();
    const std::shared_ptr<const Map>& map = work.document.snapshot();
    if (std::exchange(work.drafted, map) == map) return;
    if (!work.safe || *work.safe != *map) {
        stage.profile().save_draft(
            work.file ? Draft{map, work.file->path, work.file->format, work.stamp} : Draft{map});
    } else if (has_unsaved_work(stage)) {
        stage.profile().save_draft(std::nullopt);
    }
}

bool has_unsaved_work(Stage& stage) {
    return stage.profile().draft().has_value();
}

void save_work(Stage& stage, const Action& saved) {
    const MapWork& work = *stage.map_work();
    if (!work.file || !format_holds(work.file->format, work.document.map())) {
        return save_work_as(stage, saved);
    }
    const Action overwrite = [&stage, file = *work.file, saved] { write_work(stage, file, saved); };
    const std::string stamp = stamp_of(stage, work.file->path);
    if (stamp.empty() || stamp == work.stamp) return overwrite();
    stage.open<Question>(
        "editor.changed_title"_text, Message("editor.changed"_text, file_name(work.file->path)),
        std::vector<Choice>{
            {"command.save_as"_text, [&stage, saved] { save_work_as(stage, saved); }},
            {"editor.overwrite"_text, overwrite},
            {"page.cancel"_text, {}}});
}

void save_work_as(Stage& stage, const Action& saved) {
    const auto file = ask_where_to_save(stage, stage.map_work()->document.map());
    if (file) write_work(stage, *file, saved);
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
