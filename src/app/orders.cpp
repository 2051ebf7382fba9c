#include "shell/orders.hpp"

#include "editor/editing.hpp"
#include "editor/work.hpp"
#include "files/opening.hpp"
#include "files/saving.hpp"
#include "opening_games.hpp"
#include "play/captions.hpp"
#include "play/presenters.hpp"
#include "play/results.hpp"
#include "play/starting.hpp"
#include "screens/screens.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"
#include "studio/studio_orders.hpp"
#include "warren/formats/share_code.hpp"

namespace warren {
namespace {

/// Asks before closing with anything that the profile could not take.
void save_and_quit(Stage& stage) {
    stage.top().suspend();
    if (stage.session().has_game())
        stage.profile().save_games(stage.session().take_games_to_save());
    const Action quit = [&stage] { stage.host().quit(); };
    run_job(
        stage, "job.saving"_text,
        [&profile = stage.profile()](Progress&) { return profile.flush(); },
        [&stage, quit](bool saved) {
            if (saved) return quit();
            if (has_unsaved_work(stage)) return settle_work(stage, quit);
            stage.open<Question>(
                "quit.unsaved_title"_text, "quit.unsaved"_text,
                std::vector<Choice>{{"ending.try_again"_text, [&stage] { save_and_quit(stage); }},
                                    {"quit.anyway"_text, quit},
                                    {"page.cancel"_text, {}}});
        });
}

/// These work whatever is showing.
Action window_action(Stage& stage, Order order) {
    switch (order.command) {
        case Command::quit: return [&stage] { save_and_quit(stage); };
        case Command::full_screen: return [&stage] { stage.host().toggle_full_screen(); };
        case Command::mute:
            return [&stage] {
                stage.change_settings([](Settings& settings) { settings.muted = !settings.muted; });
                stage.tell(stage.settings().muted ? "sound.off"_text : "sound.on"_text);
            };
        default: return {};
    }
}

/// Screens that leave the game alone, and so may open over the editor too.
Action page_action(Stage& stage, Order order) {
    switch (order.command) {
        case Command::settings: return [&stage] { open_settings(stage); };
        case Command::help: return [&stage] { open_help(stage); };
        case Command::about: return [&stage] { open_about(stage); };
        default: return {};
    }
}

void choose_algorithm(Stage& stage, Algorithm algorithm) {
    stage.change_settings([&](Settings& settings) { settings.algorithm = algorithm; });
    Setup setup = stage.session().game().setup();
    if (setup.map() || (rules_of(setup.mode).scored && !setup.size())) {
        setup = fresh_setup(stage, Mode::maze, 1);
    }
    setup.algorithm = algorithm;
    setup.seed = stage.host().random_seed();
    play(stage, {setup});
}

void choose_opponent(Stage& stage, Opponent opponent) {
    stage.change_settings([&](Settings& settings) { settings.opponent = opponent; });
    play_mode(stage, duel_mode);
}

void play_daily(Stage& stage) {
    const Date today = stage.host().today();
    play(stage, {daily_setup(today.year, today.month, today.day)},
         [&stage] { stage.tell("play.daily"_text); });
}

/// Orders that start another game, or show a screen that does.
Action starting_action(Stage& stage, Order order) {
    const int index = order.index;
    switch (order.command) {
        case Command::new_game: return [&stage] { play_anew(stage); };
        case Command::level: {
            const Mode mode = mode_of_levels(stage.session());
            if (!is_unlocked(stage.profile().records(), mode, index)) return {};
            return [&stage, mode, index] { play_level(stage, mode, index); };
        }
        case Command::algorithm:
            return [&stage, index] { choose_algorithm(stage, static_cast<Algorithm>(index)); };
        case Command::daily: return [&stage] { play_daily(stage); };
        case Command::mode:
            return [&stage, mode = static_cast<Mode>(index)] {
                presenter_of(mode).levels_chain ? open_campaign(stage) : play_mode(stage, mode);
            };
        case Command::home: return [&stage] { open_home(stage); };
        case Command::leaderboard: return [&stage] { open_leaderboard(stage); };
        case Command::opponent:
            return [&stage, index] { choose_opponent(stage, static_cast<Opponent>(index)); };
        case Command::play_as:
            return [&stage, index] {
                play_map(stage, stage.session().game().shared_map(), static_cast<Mode>(index));
            };
        case Command::turn_based:
            return [&stage] {
                stage.screens().front()->suspend();
                stage.change_settings(
                    [](Settings& chosen) { chosen.turn_based = !chosen.turn_based; });
            };
        default: return {};
    }
}

Action file_action(Stage& stage, Order order) {
    switch (order.command) {
        case Command::new_map: return [&stage] { edit_new_map(stage); };
        case Command::edit: return [&stage] { edit_game(stage); };
        case Command::open:
        case Command::open_recent:
            return opening_action(stage, order,
                                  [&stage](const std::string& path) { open_file(stage, {path}); });
        case Command::paste: return [&stage] { paste_game(stage); };
        default:
            return saving_action(stage, order, stage.session().shared_game(),
                                 stage.session().conduct());
    }
}

}  // namespace

Action action_of(Stage& stage, Order order) {
    if (Action action = stage.top().action_for(order)) return action;
    if (Action action = window_action(stage, order)) return action;
    if (stage.top().is_dialog()) return {};
    if (Action action = page_action(stage, order)) return action;
    if (stage.game_is_held() || !stage.session().has_game()) return {};
    if (Action action = starting_action(stage, order)) return action;
    if (Action action = studio_action(stage, order)) return action;
    return file_action(stage, order);
}

void obey(Stage& stage, Order order) {
    if (const Action action = action_of(stage, order)) action();
}

}  // namespace warren
