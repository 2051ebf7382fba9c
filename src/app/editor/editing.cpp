#include "editor/editing.hpp"

#include "editor/editor_screen.hpp"
#include "editor/map_forms.hpp"
#include "files/opening.hpp"
#include "play/captions.hpp"
#include "play/starting.hpp"
#include "shell/question.hpp"

namespace warren {
namespace {

void show_editor(Stage& stage, bool interrupts_game = false) {
    stage.close_to_game();
    stage.open<EditorScreen>(interrupts_game);
}

/// Reports a map that is too large.
bool fits_editor(Stage& stage, const Map& map) {
    const Size size = map.grid.size();
    if (std::max(size.width, size.height) <= max_edited_side) return true;
    report(stage, "editor.cannot_edit"_text, check_edited_size(size).error());
    return false;
}

Map map_in_play(Stage& stage) {
    const Game& game = stage.session().game();
    Map map = game.map();
    fit_to_game(map, game.setup().mode);
    // A stock map's own title is in English.
    if (is_level(game.setup()) && !map.title.empty()) {
        map.title = board_caption(game).in(stage.painter().appearance().language);
    }
    return map;
}

/// A game may have moved a snake's start or added a cat, so its setup's map counts too.
bool is_played_on(Stage& stage, const Map& map) {
    const Game& game = stage.session().game();
    const Setup& setup = game.setup();
    if (setup.mode != map.mode || game.map().grid != map.grid) return false;
    return (setup.map() && *setup.map() == map) || map_in_play(stage) == map;
}

bool work_is_in_play(Stage& stage) {
    return stage.map_work() && is_played_on(stage, stage.map_work()->document.map());
}

std::optional<Midgame> midgame_of(const Game& game) {
    const Facts facts = game.facts();
    const std::optional<Midgame>& earlier = game.setup().midgame();
    if (!facts.player || game.outcome() != Outcome::playing) return std::nullopt;
    if (game.moves().empty()) return earlier;
    const int beats = (earlier ? earlier->beats : 0) + static_cast<int>(game.moves().size());
    return Midgame{*facts.player, facts.cat, facts.steps, facts.cat ? beats : 0};
}

void interrupt_game(Stage& stage) {
    stage.map_work()->document.set_midgame(midgame_of(stage.session().game()));

    show_editor(stage, true);
}

void go_back_to_draft(Stage& stage) {
    resume_draft(stage).document.set_midgame(std::nullopt);
    show_editor(stage);
}

/// Outside the editor the unsaved map is out of sight, so the question offers to show it.
void replace_work(Stage& stage, const Action& then) {
    if (stage.game_is_held()) return settle_work(stage, then);
    settle_work(stage, then, {"editor.show_it"_text, [&stage] { go_back_to_draft(stage); }});
}

void edit_map(Stage& stage, const Map& map, const std::optional<MazeFile>& file) {
    replace_work(stage, [&stage, map, file] {
        begin_work(stage, map, file);
        show_editor(stage);
    });
}

}  // namespace

void edit_game(Stage& stage) {
    if (!fits_editor(stage, stage.session().game().map())) return;
    if (has_unsaved_work(stage)) resume_draft(stage);
    if (work_is_in_play(stage)) return interrupt_game(stage);
    replace_work(stage, [&stage] {
        begin_work(stage, map_in_play(stage));
        interrupt_game(stage);
    });
}

void edit_new_map(Stage& stage) {
    ask_for_new_map(stage, [&stage](const Map& map) { edit_map(stage, map, {}); });
}

void edit_file(Stage& stage, const std::string& path) {
    read_maze(stage, path, {}, [&stage, path](const OpenedMaze& opened) {
        if (!fits_editor(stage, opened.map)) return;
        // A file that Warren would write in another style is someone's drawing, not to be replaced.
        edit_map(stage, opened.map,
                 opened.format ? std::optional(MazeFile{path, *opened.format}) : std::nullopt);
        stage.tell(opened.summary);
    });
}

void recover_draft(Stage& stage) {
    if (!has_unsaved_work(stage)) return;
    // Showing a game closes every other screen, so the game that is resumed must come first.
    if (!stage.session().has_game()) return stage.later([&stage] { recover_draft(stage); });
    resume_draft(stage);
    if (work_is_in_play(stage)) return;
    go_back_to_draft(stage);
    stage.tell("editor.recovered"_text);
}

void play_work(Stage& stage, bool interrupted_game) {
    if (interrupted_game && work_is_in_play(stage)) return stage.close_to_game();
    MapDocument& document = stage.map_work()->document;
    Replay replay{fresh_setup(stage, document.map().mode, 0)};
    replay.setup.map = document.snapshot();
    replay.setup.midgame = document.midgame();
    if (interrupted_game) {
        const Setup& before = stage.session().game().setup();
        if (before.mode == replay.setup.mode) {
            replay.setup.difficulty = before.difficulty;
            replay.setup.opponent = before.opponent;
        }
        if (replay.setup.midgame()) replay.conduct = stage.session().conduct();
        replay.conduct.edited = true;
    }
    play(stage, std::move(replay));
}

}  // namespace warren
