#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/document.hpp"
#include "saving/file_saver.hpp"
#include "session/preferences.hpp"
#include "ui/page.hpp"

namespace warren {

/// A document and its file. It outlives the editor's screen, so trying a map out loses no step.
struct MapWork {
    MapDocument document;
    std::optional<MazeFile> file;        ///< Where Save writes without asking.
    std::string stamp;                   ///< Of that file, when it was last read or written.
    std::shared_ptr<const Map> safe;     ///< What can be had again without the draft, if anything.
    std::shared_ptr<const Map> drafted;  ///< What keep_draft() last saw.
};

/// Keeps the editor's work from being lost: in its file, or until then in the profile's draft.
class WorkKeeper {
public:
    WorkKeeper(Ui& ui, FileSystem& files, Profile& profile, Preferences& preferences,
               FileSaver& saver)
        : ui_(ui), files_(files), profile_(profile), preferences_(preferences), saver_(saver) {}

    /// What the editor last worked on; null if nothing.
    const std::shared_ptr<MapWork>& work() const { return work_; }
    /// Makes it the work in hand, with nothing unsaved.
    void begin_work(Map map, std::optional<MazeFile> file = {});
    /// Makes the profile's draft the work in hand, unless it already is.
    MapWork& resume_draft();

    /// Keeps the draft equal to the work in hand while that is unsaved, and empty otherwise.
    void keep_draft();
    bool has_unsaved_work() const { return profile_.draft().has_value(); }

    // `saved` runs only once a file holds all of the work.
    void save_work(const Action& saved = {});
    void save_work_as(const Action& saved = {});

    /// Runs `then` at once if nothing is unsaved, and otherwise once the player has saved the work
    /// or given it up. `keep` is what the third button does besides closing the question.
    void settle_work(const Action& then, Choice keep = {"page.cancel"_text});

private:
    std::string stamp_of(const std::string& path);
    void write_work(const MazeFile& file, Action saved);

    Ui& ui_;
    FileSystem& files_;
    Profile& profile_;
    Preferences& preferences_;
    FileSaver& saver_;
    std::shared_ptr<MapWork> work_;
};

}  // namespace warren
