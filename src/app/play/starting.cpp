#include "play/starting.hpp"

#include "play/captions.hpp"
#include "play/play_screen.hpp"
#include "shell/jobs.hpp"
#include "shell/question.hpp"

namespace warren {
namespace {

using GameUse = std::function<void(std::unique_ptr<Game>)>;

void load(Stage& stage, Replay replay, GameUse use) {
    run_job(
        stage, "job.making"_text,
        [replay = std::move(replay)](Progress& progress) {
            return load_game(replay.setup, replay.moves, progress);
        },
        [&stage, use = std::move(use)](GameResult game) {
            if (!game) return report(stage, "play.cannot_start"_text, game.error());
            use(std::move(*game));
        });
}

void show(Stage& stage, std::optional<Replay> ghost = {}) {
    const auto screen = std::make_shared<PlayScreen>(stage, std::move(ghost));
    if (auto* const earlier = dynamic_cast<PlayScreen*>(stage.screens().front().get())) {
        screen->keep_zoom_of(*earlier);
    }
    stage.show_game(screen);
}

}  // namespace

Setup fresh_setup(Stage& stage, Mode mode, int level) {
    const Settings& settings = stage.settings();
    const GameRules& rules = rules_of(mode);
    Setup setup{.mode = mode, .seed = stage.host().random_seed(), .level = level};
    if (!rules.scored) setup.algorithm = settings.algorithm;
    if (rules.timed) setup.difficulty = settings.difficulty;
    if (rules.seats > 1) setup.opponent = settings.opponent;
    return setup;
}

void play(Stage& stage, Replay replay, Action then) {
    const Conduct conduct = replay.conduct;
    load(stage, std::move(replay),
         [&stage, conduct, then = std::move(then)](std::unique_ptr<Game> game) {
             stage.session().begin(std::move(game), conduct);
             show(stage);
             if (then) then();
         });
}

void play_level(Stage& stage, Mode mode, int level) {
    // The level after one made by --algorithm or a share code is made the same way.
    Setup setup = fresh_setup(stage, mode, level);
    const Session& session = stage.session();
    if (session.has_game() && session.game().setup().mode == mode &&
        is_level(session.game().setup())) {
        setup.algorithm = session.game().setup().algorithm;
    }
    play(stage, {setup});
}

int next_level_to_win(const Records& records, Mode mode) {
    int level = 1;
    while (level < rules_of(mode).level_count() && records.stars(mode, level) > 0) ++level;
    return level;
}

void play_mode(Stage& stage, Mode mode) {
    play_level(stage, mode, next_level_to_win(stage.profile().records(), mode));
}

void play_map(Stage& stage, std::shared_ptr<const Map> map, Mode mode, Action then) {
    Setup setup = fresh_setup(stage, mode, 0);
    setup.map = std::move(map);
    play(stage, {setup}, std::move(then));
}

void play_anew(Stage& stage) {
    Setup setup = stage.session().game().setup();
    if (setup.map() && !rules_of(setup.mode).scored) return play_level(stage, setup.mode, 1);
    setup.seed = stage.host().random_seed();
    setup.midgame().reset();
    play(stage, {setup, {}, {.edited = stage.session().conduct().edited}});
}

void restart(Stage& stage, std::optional<Replay> ghost) {
    Session& session = stage.session();
    const Conduct conduct{.edited = session.conduct().edited};
    if (session.game().setup().midgame()) {
        Setup from_start = session.game().setup();
        from_start.midgame.reset();
        return play(stage, {from_start, {}, conduct});
    }
    std::unique_ptr<Game> game = session.game().clone();
    game->rewind(0);
    session.begin(std::move(game), conduct);
    show(stage, std::move(ghost));
}

void race(Stage& stage, const Replay& run) {
    load(stage, {run.setup}, [&stage, run](std::unique_ptr<Game> game) {
        stage.session().begin(std::move(game), {});
        show(stage, run);
    });
}

void go_to_earlier_game(Stage& stage) {
    load(stage, *stage.session().earlier_game(), [&stage](std::unique_ptr<Game> game) {
        const bool is_undo = stage.session().has_game();
        stage.session().go_earlier(std::move(game));
        show(stage);
        if (is_undo) dynamic_cast<PlayScreen&>(stage.top()).show_board();
    });
}

void go_to_later_game(Stage& stage) {
    load(stage, *stage.session().later_game(), [&stage](std::unique_ptr<Game> game) {
        stage.session().go_later(std::move(game));
        show(stage);
        dynamic_cast<PlayScreen&>(stage.top()).show_board();
    });
}

Mode mode_of_levels(const Session& session) {
    if (!session.has_game()) return Mode::maze;
    const Mode mode = session.game().setup().mode;
    return rules_of(mode).level_count() > 1 ? mode : Mode::maze;
}

}  // namespace warren
