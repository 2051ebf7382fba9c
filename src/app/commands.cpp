// What each command does, where the screen on top gives it no meaning of its own.

#include "app_parts.hpp"
#include "custom/custom_dialog.hpp"
#include "custom/shape_dialog.hpp"
#include "editor/editor_screen.hpp"
#include "ends/placing_screen.hpp"
#include "menus/menus.hpp"
#include "pictures/answer_screen.hpp"
#include "play/captions.hpp"
#include "print/print_dialog.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "warren/formats/share_code.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "watch/route_study.hpp"
#include "watch/watching.hpp"

namespace warren {
namespace {

/// Asks before closing with anything that the profile could not take.
void save_and_quit(AppParts& app) {
    app.session.save();
    const Action quit = [&app] { app.host.quit(); };
    run_job(
        app.ui, "job.saving"_text,
        [&profile = app.profile](Progress&) {
            return profile.flush() ? Status() : profile.last_write();
        },
        [&app, quit](const Status& saved) {
            if (saved) return quit();
            if (app.keeper.has_unsaved_work()) return app.keeper.settle_work(quit);
            app.ui.open<Question>(
                "quit.unsaved_title"_text, Message("quit.unsaved"_text, saved.error()),
                std::vector<Choice>{{"ending.try_again"_text, [&app] { save_and_quit(app); }},
                                    {"quit.anyway"_text, quit},
                                    {"page.cancel"_text, {}}});
        });
}

void ask_to_quit(AppParts& app) {
    app.ui.top().suspend();
    if (dynamic_cast<EditorScreen*>(&app.ui.top()) == nullptr) return save_and_quit(app);
    app.keeper.settle_work([&app] {
        app.ui.close_to_game();
        save_and_quit(app);
    });
}

/// These work whatever is showing.
Action window_action(AppParts& app, Command command) {
    switch (command.id) {
        case CommandId::quit: return [&app] { ask_to_quit(app); };
        case CommandId::full_screen: return [&app] { app.host.toggle_full_screen(); };
        case CommandId::mute:
            return [&app] {
                app.preferences.change(
                    [](Settings& settings) { settings.muted = !settings.muted; });
                app.ui.tell(app.preferences.settings().muted ? "sound.off"_text : "sound.on"_text);
            };
        default: return {};
    }
}

/// Screens that leave the game alone, and so may open over the editor too.
Action page_action(AppParts& app, Command command) {
    switch (command.id) {
        case CommandId::settings:
            return [&app] {
                open_settings(app.ui, app.session, app.preferences,
                              app.kits[Mode::maze].help(app.ui.keys()).picture());
            };
        case CommandId::help: return [&app] { open_help(app.ui, app.session, app.kits); };
        case CommandId::about: return [&app] { open_about(app.ui); };
        default: return {};
    }
}

void choose_algorithm(AppParts& app, Algorithm algorithm) {
    app.preferences.change([&](Settings& settings) { settings.algorithm = algorithm; });
    const Game& game = app.session.game();
    Setup setup = reseeded(game.is_generated() ? game.setup() : Setup(), app.starter.new_seed());
    setup.algorithm = algorithm;
    app.starter.play_new(setup);
}

Action algorithm_action(AppParts& app, Algorithm algorithm) {
    if (!app.session.game().rules().can_use(algorithm)) return {};
    return [&app, algorithm] { choose_algorithm(app, algorithm); };
}

/// The number is the level's place in the group in play.
Action level_action(AppParts& app, int number) {
    const Mode mode = app.mode_of_levels();
    const int level = app.levels_before_group() + number;
    if (number > rules_of(mode).group_size() || !app.session.records().is_open(mode, level))
        return {};
    return [&app, mode, level] { app.starter.play_level(mode, level); };
}

void open_print(AppParts& app) {
    app.ui.open<PrintDialog>(app.host, app.session);
}

/// The dialog has two pages, and each leads to the other.
void open_custom(AppParts& app, bool of_cells) {
    const Action turn_page = [&app, of_cells] {
        app.ui.close(app.ui.top());
        open_custom(app, !of_cells);
    };
    const CustomPage::Exits exits{turn_page, [&app] { open_print(app); }};
    if (of_cells) {
        app.ui.open<ShapeDialog>(app.host, app.session.game(), app.starter, exits);
    } else {
        app.ui.open<CustomDialog>(app.session.game().setup(), app.starter, exits);
    }
}

void choose_opponent(AppParts& app, Opponent opponent) {
    app.preferences.change([&](Settings& settings) { settings.opponent = opponent; });
    const auto has_opponent = [](const GameKit* kit) { return kit->rules().has_opponent(); };
    const Mode mode = (*std::ranges::find_if(app.kits.all, has_opponent))->mode;
    const Setup& playing = app.session.game().setup();
    app.starter.play_level(mode, playing.mode == mode ? std::max(playing.level(), 1) : 1);
}

void start_another_game(AppParts& app) {
    if (app.session.under_way())
        app.ui.tell({"play.undo_brings_back"_text, way_to(app.ui.keys(), CommandId::undo)});
    app.starter.play_anew();
}

void open_levels(AppParts& app, const GameKit& kit) {
    if (kit.open_levels) return kit.open_levels(app.ui, app.session, app.starter);
    if (kit.group_picture) return open_level_grid(app.ui, app.session, app.starter, kit);
    open_level_list(app.ui, app.session, app.preferences, app.starter, kit);
}

/// Commands that start another game, or show a screen that does.
Action starting_action(AppParts& app, Command command) {
    const int index = command.index;
    const auto mode = static_cast<Mode>(index);
    const std::shared_ptr<const Map>& map = app.session.game().shared_map();
    switch (command.id) {
        case CommandId::new_game: return [&app] { start_another_game(app); };
        case CommandId::level: return level_action(app, index);
        case CommandId::all_levels: return [&app, mode] { open_levels(app, app.kits[mode]); };
        case CommandId::shape:
            return [&app, index] {
                open_level_grid(app.ui, app.session, app.starter,
                                app.kits[first_game_that(&GameRules::on_cells)], index);
            };
        case CommandId::algorithm: return algorithm_action(app, static_cast<Algorithm>(index));
        case CommandId::fresh:
            return [&app, index] {
                app.starter.play_fresh(first_game_that(&GameRules::makes_fresh),
                                       static_cast<Difficulty>(index));
            };
        case CommandId::daily: return [&app] { app.starter.show_calendar(); };
        case CommandId::custom:
            return [&app] { open_custom(app, app.session.game().network() != nullptr); };
        case CommandId::custom_shape: return [&app] { open_custom(app, true); };
        case CommandId::begin_in:
            return [&app, index] { app.starter.play_in(static_cast<View>(index)); };
        case CommandId::mode:
            if (app.kits[mode].open_levels)
                return [&app, mode] { open_levels(app, app.kits[mode]); };
            return [&app, mode] { app.starter.play_mode(mode); };
        case CommandId::all_games: return [&app] { open_mode_list(app.ui, app.session, app.kits); };
        case CommandId::home: return [&app] { open_home(app.ui, app.session); };
        case CommandId::leaderboard:
            return [&app] {
                open_leaderboard(app.ui, app.session, app.preferences, app.starter, app.replays,
                                 app.kits);
            };
        case CommandId::opponent:
            return [&app, index] { choose_opponent(app, static_cast<Opponent>(index)); };
        case CommandId::play_as:
            if (!map || !rules_of(mode).can_play(*map)) return {};
            return [&app, map, mode] { app.starter.play_map(map, mode); };
        case CommandId::turn_based:
            return [&app] {
                app.ui.screens().front()->suspend();
                app.preferences.change(
                    [](Settings& chosen) { chosen.turn_based = !chosen.turn_based; });
            };
        default: return {};
    }
}

/// Commands to watch or rearrange the board in play.
Action maze_action(AppParts& app, Command command) {
    const Game& game = app.session.game();
    if (command.id == CommandId::answer && game.rules().gives_answer) {
        return [&app] { app.replays.offer_answer(); };
    }
    if (command.id == CommandId::answer && is_on_picture(game)) {
        return [&app] { show_answer_on_picture(app.ui, app.session); };
    }
    if (command.id == CommandId::watch_making && game.blueprint()) {
        return [&app, blueprint = *game.blueprint()] { watch_making(app.ui, blueprint); };
    }
    if (!game.rules().has_route || !game.shared_map() || game.map().goals.empty()) return {};
    const auto watch = [&app](Search search) {
        return [&app, search] { watch_solving(app.ui, app.session, search); };
    };
    const auto place = [&app](PlacingScreen::End end) {
        return [&app, end] {
            app.ui.close_to_game();
            app.ui.open<PlacingScreen>(app.starter, app.session.shared_game(), end);
        };
    };
    switch (command.id) {
        case CommandId::watch_breadth_first: return watch(Search::breadth_first);
        case CommandId::watch_a_star: return watch(Search::a_star);
        case CommandId::watch_depth_first: return watch(Search::depth_first);
        case CommandId::answer:
            // Against a clock and a cat, the shortest route is no answer.
            if (game.rules().timed) return {};
            return [&app] { show_shortest_route(app.ui, app.host, app.session); };
        case CommandId::copy_route:
            return [&app, axes = static_cast<Axes>(command.index)] {
                copy_route(app.ui, app.host, app.session, axes);
            };
        case CommandId::check_route:
            return [&app, map = game.shared_map()] { check_pasted_route(app.ui, app.host, map); };
        case CommandId::swap_ends:
            return [&app] { swap_ends(app.ui, app.starter, app.session.game()); };
        case CommandId::move_start: return place(PlacingScreen::End::start);
        case CommandId::move_goal: return place(PlacingScreen::End::goal);
        default: return {};
    }
}

Action file_action(AppParts& app, Command command) {
    switch (command.id) {
        case CommandId::new_map: return app.editor.action_for(command);
        case CommandId::edit:
            if (!app.session.game().shared_map()) return {};
            return [&app] { app.editor.edit_game(); };
        case CommandId::open:
        case CommandId::open_recent:
            return app.opener.action_for(
                command, [&app](const std::string& path) { app.opener.open({path}); });
        case CommandId::open_pack:
        case CommandId::pack_levels: return app.packs.action_for(command);
        case CommandId::copy_code:
            if (write_share_code(app.session.game().setup()) || !app.session.game().shared_map())
                break;
            return [&app] {
                app.editor.copy_map_in_play();
                app.session.note_daylight();
            };
        case CommandId::read_again: return app.opener.read_again_action(app.session.game());
        case CommandId::copy_result:
            return copy_result_action(app.ui, app.host, app.session.records(),
                                      app.session.daily().value_or(app.session.today()));
        case CommandId::paste: return [&app] { app.opener.paste(); };
        case CommandId::print:
            if (is_on_picture(app.session.game())) break;
            return [&app] { open_print(app); };
        default: break;
    }
    // A game that goes from maze to maze has no one maze to save.
    const GameRules& rules = app.session.game().rules();
    const bool is_of_run =
        command.id == CommandId::save_replay || command.id == CommandId::copy_code;
    if (rules.on_cells && !rules.takes_cells() && !is_of_run) return {};
    return app.saver.action_for(command, app.session.shared_game(), app.session.stats());
}

}  // namespace

Action AppParts::action_for(Command command) {
    if (Action action = ui.top().action_for(command)) return action;
    if (Action action = window_action(*this, command)) return action;
    if (ui.top().is_dialog()) return {};
    if (Action action = page_action(*this, command)) return action;
    if (ui.game_is_held() || !session.has_game()) return {};
    if (Action action = starting_action(*this, command)) return action;
    if (Action action = maze_action(*this, command)) return action;
    return file_action(*this, command);
}

Message AppParts::refusal_of(Command command) const {
    if (command.id != CommandId::level || ui.game_is_held()) return {};
    const int level = levels_before_group() + command.index;
    if (command.index > rules_of(mode_of_levels()).group_size() ||
        session.records().is_open(mode_of_levels(), level))
        return {};
    return {"levels.locked"_text, level, level - 1};
}

Mode AppParts::mode_of_levels() const {
    const Mode mode = session.has_game() ? session.game().setup().mode : Mode::maze;
    return rules_of(mode).level_count() > 1 ? mode : Mode::maze;
}

int AppParts::levels_before_group() const {
    if (!session.has_game() || session.game().setup().mode != mode_of_levels()) return 0;
    // A maze of cells that is no stock level still has a shape.
    const std::shared_ptr<const NetworkMaze>& cells = session.game().network();
    return cells ? shaped_setup({cells->network.shape()}, 0, {}).level() - 1 : 0;
}

}  // namespace warren
