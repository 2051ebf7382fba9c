#include "editor/map_work.hpp"

#include "ui/question.hpp"

namespace warren {
namespace {

/// Whether reading such a file gives this very map back.
bool format_holds(MazeFormat format, const Map& map) {
    return format != MazeFormat::svg && format != MazeFormat::png &&
           left_out_of(format, map).empty();
}

}  // namespace

/// Empty if there is no such file.
std::string WorkKeeper::stamp_of(const std::string& path) {
    const std::optional<FileStamp> stamp = files_.stamp(path);
    if (!stamp) return {};
    return std::to_string(stamp->identity) + ' ' + std::to_string(stamp->length) + ' ' +
           std::to_string(stamp->written_at);
}

void WorkKeeper::write_work(const MazeFile& file, Action saved) {
    const std::shared_ptr<MapWork> work = work_;
    const std::shared_ptr<const Map> map = work->document.snapshot();
    saver_.save_map(map, file, {}, [this, work, map, file, saved = std::move(saved)] {
        if (!format_holds(file.format, *map)) {
            if (has_unsaved_work()) ui_.tell("editor.only_a_copy"_text);
            return;
        }
        preferences_.remember_file(file.path);
        work->file = file;
        work->stamp = stamp_of(file.path);
        work->safe = map;
        work->drafted.reset();
        keep_draft();
        if (saved) saved();
    });
}

void WorkKeeper::begin_work(Map map, std::optional<MazeFile> file) {
    work_ = std::make_shared<MapWork>(MapWork{MapDocument(std::move(map))});
    MapWork& work = *work_;
    if (file) work.stamp = stamp_of(file->path);
    work.file = std::move(file);
    work.safe = work.document.snapshot();
    keep_draft();
}

MapWork& WorkKeeper::resume_draft() {
    if (!work_) {
        const Draft& draft = *profile_.draft();
        work_ = std::make_shared<MapWork>(MapWork{MapDocument(*draft.map)});
        if (draft.format) work_->file = {draft.path, *draft.format};
        work_->stamp = draft.stamp;
    }
    return *work_;
}

void WorkKeeper::keep_draft() {
    MapWork& work = *work_;
    const std::shared_ptr<const Map>& map = work.document.snapshot();
    if (std::exchange(work.drafted, map) == map) return;
    if (!work.safe || *work.safe != *map) {
        profile_.save_draft(work.file ? Draft{map, work.file->path, work.file->format, work.stamp}
                                      : Draft{map});
    } else if (has_unsaved_work()) {
        profile_.save_draft(std::nullopt);
    }
}

void WorkKeeper::save_work(const Action& saved) {
    const MapWork& work = *work_;
    if (!work.file || !format_holds(work.file->format, work.document.map())) {
        return save_work_as(saved);
    }
    const Action overwrite = [this, file = *work.file, saved] { write_work(file, saved); };
    const std::string stamp = stamp_of(work.file->path);
    if (stamp.empty() || stamp == work.stamp) return overwrite();
    ui_.open<Question>(
        "editor.changed_title"_text, Message("editor.changed"_text, file_name(work.file->path)),
        std::vector<Choice>{{"command.save_as"_text, [this, saved] { save_work_as(saved); }},
                            {"editor.overwrite"_text, overwrite},
                            {"page.cancel"_text, {}}});
}

void WorkKeeper::save_work_as(const Action& saved) {
    const auto file = saver_.ask_where_to_save(work_->document.map());
    if (file) write_work(*file, saved);
}

void WorkKeeper::settle_work(const Action& then, Choice keep) {
    if (!has_unsaved_work()) return then();
    resume_draft();
    const Action give_up = [this, then] {
        profile_.save_draft(std::nullopt);
        work_.reset();
        then();
    };
    ui_.open<Question>("editor.unsaved_title"_text, "editor.unsaved_question"_text,
                       std::vector<Choice>{{"command.save"_text, [this, then] { save_work(then); }},
                                           {"editor.discard"_text, give_up},
                                           std::move(keep)});
}

}  // namespace warren
