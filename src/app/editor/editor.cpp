#include "editor/editor.hpp"

#include "editor/editor_screen.hpp"
#include "play/captions.hpp"
#include "ui/question.hpp"

namespace warren {

void Editor::show_editor(bool interrupts_game) {
    ui_.close_to_game();
    ui_.open<EditorScreen>(*this, keeper_, session_, kits_, interrupts_game);
}

/// Reports a map that is too large.
bool Editor::fits_editor(const Map& map) {
    const Size size = map.grid.size();
    if (std::max(size.width, size.height) <= max_edited_side) return true;
    report(ui_, "editor.cannot_edit"_text, check_edited_size(size).error());
    return false;
}

Map Editor::map_in_play() {
    const Game& game = session_.game();
    Map map = game.map();
    fit_to_game(map, game.setup().mode);
    // A stock map's own title is in English.
    if (game.setup().level() > 0 && !map.title.empty()) {
        map.title = board_caption(game).in(ui_.painter().appearance().language);
    }
    return map;
}

/// A game may have moved a snake's start or added a cat, so its setup's map counts too.
bool Editor::work_is_in_play() {
    if (!keeper_.work()) return false;
    const Map& map = keeper_.work()->document.map();
    const Game& game = session_.game();
    if (game.setup().mode != map.mode || game.map().grid != map.grid) return false;
    return (game.setup().map() && *game.setup().map() == map) || map_in_play() == map;
}

void Editor::interrupt_game() {
    const Game& game = session_.game();
    keeper_.work()->document.set_midgame(session_.under_way()   ? game.midgame()
                                         : game.moves().empty() ? game.setup().midgame()
                                                                : std::nullopt);

    show_editor(true);
}

void Editor::go_back_to_draft() {
    keeper_.resume_draft().document.set_midgame(std::nullopt);
    show_editor();
}

/// Outside the editor the unsaved map is out of sight, so the question offers to show it.
void Editor::replace_work(const Action& then) {
    if (ui_.game_is_held()) return keeper_.settle_work(then);
    keeper_.settle_work(then, {"editor.show_it"_text, [this] { go_back_to_draft(); }});
}

void Editor::edit_map(const Map& map, const std::optional<MazeFile>& file) {
    replace_work([this, map, file] {
        keeper_.begin_work(map, file);
        show_editor();
    });
}

void Editor::edit_game() {
    if (!fits_editor(session_.game().map())) return;
    if (keeper_.has_unsaved_work()) keeper_.resume_draft();
    if (work_is_in_play()) return interrupt_game();
    replace_work([this] {
        keeper_.begin_work(map_in_play());
        interrupt_game();
    });
}

Action Editor::action_for(Command command) {
    if (command.id != CommandId::new_map)
        return opener_.action_for(command, [this](const std::string& path) { edit_file(path); });
    return [this] {
        ask_for_new_map(ui_, starter_.new_seed(), [this](const Map& map) { edit_map(map, {}); });
    };
}

void Editor::edit_file(const std::string& path) {
    opener_.read_maze(path, {}, [this, path](const OpenedMaze& opened) {
        if (!fits_editor(opened.map)) return;
        // A file that Warren would write in another style is someone's drawing, not to be replaced.
        edit_map(opened.map,
                 opened.format ? std::optional(MazeFile{path, *opened.format}) : std::nullopt);
        ui_.tell(opened.summary);
    });
}

void Editor::copy_map_in_play() {
    if (session_.game().shared_map()) clipboard_.copy_map(map_in_play());
}

void Editor::paste_map() {
    opener_.paste_maze([this, work = keeper_.work()](OpenedMaze opened) {
        if (!fits_editor(opened.map)) return;
        replace_map(work->document, std::move(opened.map));
        work->document.commit();
        ui_.tell("editor.map_pasted"_text);
        for (const Message& note : opened.notes) ui_.tell(note);
    });
}

void Editor::recover_draft() {
    if (!keeper_.has_unsaved_work()) return;
    // Showing a game closes every other screen, so the game that is resumed must come first.
    if (!session_.has_game()) return ui_.later([this] { recover_draft(); });
    keeper_.resume_draft();
    if (work_is_in_play()) return;
    go_back_to_draft();
    ui_.tell("editor.recovered"_text);
}

void Editor::play_work(bool interrupted_game) {
    if (interrupted_game && work_is_in_play()) return ui_.close_to_game();
    MapDocument& document = keeper_.work()->document;
    Replay replay{starter_.fresh_setup(document.map().mode)};
    // The steps so far were taken under that view's limit.
    if (document.midgame()) replay.setup.view = starter_.kept_view(replay.setup.mode);
    replay.setup.board = DrawnMap{document.snapshot(), document.midgame()};
    if (interrupted_game) {
        const Setup& before = session_.game().setup();
        if (before.mode == replay.setup.mode) {
            replay.setup.difficulty = before.difficulty;
            replay.setup.opponent = before.opponent;
        }
        if (replay.setup.midgame()) replay.stats = session_.stats();
        replay.stats.edited = true;
    }
    starter_.play(std::move(replay));
}

}  // namespace warren
