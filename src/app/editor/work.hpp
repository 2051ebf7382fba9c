#pragma once

#include <memory>
#include <string>

#include "editor/document.hpp"
#include "files/saving.hpp"
#include "shell/page.hpp"
#include "shell/stage.hpp"

namespace warren {

/// A document and its file. It outlives the editor's screen, so trying a map out loses no step.
struct MapWork {
    MapDocument document;
    std::optional<MazeFile> file;        ///< Where Save writes without asking.
    std::string stamp;                   ///< Of that file, when it was last read or written.
    std::shared_ptr<const Map> safe;     ///< What can be had again without the draft, if anything.
    std::shared_ptr<const Map> drafted;  ///< What keep_draft() last saw.
};

/// Makes it the work in hand, with nothing unsaved.
MapWork& begin_work(Stage& stage, Map map, std::optional<MazeFile> file = {});

/// Makes the profile's draft the work in hand, unless it already is.
MapWork& resume_draft(Stage& stage);

/// Keeps the profile's draft equal to the work in hand while that is unsaved, and empty otherwise.
void keep_draft(Stage& stage);

bool has_unsaved_work(Stage& stage);

// `saved` runs only once a file holds all of the work.
void save_work(Stage& stage, const Action& saved = {});
void save_work_as(Stage& stage, const Action& saved = {});

/// Runs `then` at once if nothing is unsaved, and otherwise once the player has saved the work or
/// given it up. `keep` is what the third button does besides closing the question.
void settle_work(Stage& stage, const Action& then, Choice keep = {"page.cancel"_text});

}  // namespace warren
