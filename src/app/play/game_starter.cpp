#include "play/game_starter.hpp"

#include "play/play_screen.hpp"
#include "ui/jobs.hpp"
#include "ui/question.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {

void GameStarter::load(Replay replay, std::function<void(std::unique_ptr<Game>)> use) {
    run_job(
        ui_, "job.making"_text,
        [replay = std::move(replay)](Progress& progress) {
            return load_game(replay.setup, replay.moves, progress);
        },
        [this, use = std::move(use)](GameResult game) {
            if (!game) return report(ui_, "play.cannot_start"_text, game.error());
            use(std::move(*game));
        });
}

PlayScreen& GameStarter::show(std::optional<Replay> ghost) {
    const GameKit& kit = kits_[session_.game().setup().mode];
    const auto screen =
        std::make_shared<PlayScreen>(ui_, session_, preferences_, *this, kit, std::move(ghost));
    if (auto* const earlier = dynamic_cast<PlayScreen*>(ui_.screens().front().get()))
        screen->keep_zoom_of(*earlier);
    ui_.show_game(screen);
    return *screen;
}

Setup GameStarter::fresh_setup(Mode mode) {
    const Settings& settings = preferences_.settings();
    const GameRules& rules = rules_of(mode);
    Setup setup{.mode = mode, .seed = new_seed()};
    if (rules.generates_levels && rules.can_use(settings.algorithm))
        setup.algorithm = settings.algorithm;
    if (rules.timed) setup.difficulty = settings.difficulty;
    if (rules.has_opponent()) setup.opponent = settings.opponent;
    return setup;
}

View GameStarter::kept_view(Mode mode) const {
    const bool is_alike = session_.has_game() && session_.game().setup().mode == mode;
    return is_alike && !session_.daily() ? session_.game().setup().view : View::top;
}

void GameStarter::play(Replay replay, Action then) {
    const RunStats stats = replay.stats;
    load(std::move(replay), [this, stats, then = std::move(then)](std::unique_ptr<Game> game) {
        session_.begin(std::move(game), stats);
        show();
        if (then) then();
    });
}

void GameStarter::play_new(const Setup& setup, const RunStats& stats) {
    run_job(
        ui_, "job.making"_text,
        [setup](Progress& progress) { return with_fitting_seed(setup, progress); },
        [this, stats](const Setup& fitting) {
            play({fitting, {}, stats});
        });
}

void GameStarter::play_daily(Day day) {
    run_job(
        ui_, "job.making"_text,
        [day](Progress& progress) { return daily_challenge(day, progress); },
        [this, day](const Setup& setup) {
            play({setup, {}, {.daily = day_text(day)}});
        });
}

Setup GameStarter::level_setup(Mode mode, int level) {
    Setup setup = fresh_setup(mode);
    setup.board = StockLevel{level};
    // The level after one made by --algorithm or a share code is made the same way.
    const Setup* const playing = session_.has_game() ? &session_.game().setup() : nullptr;
    if (playing && playing->mode == mode && playing->level() > 0)
        setup.algorithm = playing->algorithm;
    setup.view = kept_view(mode);
    return setup;
}

void GameStarter::play_level(Mode mode, int level) {
    play_new(level_setup(mode, level));
}

void GameStarter::play_in(View view) {
    Setup setup = reseeded(session_.game().setup(), new_seed());
    if (setup.map()) setup.board = DrawnMap{setup.map()};
    const GameRules& rules = rules_of(setup.mode);
    const bool goes_on = rules.views > 1 && rules.has_view(view);
    if (!goes_on) setup = level_setup(Mode::maze, session_.records().next_level(Mode::maze));
    setup.view = view;
    play_new(setup, {.edited = goes_on && session_.stats().edited});
}

void GameStarter::play_map(std::shared_ptr<const Map> map, Mode mode, Action then) {
    Setup setup = fresh_setup(mode);
    setup.board = DrawnMap{std::move(map)};
    play({setup}, std::move(then));
}

void GameStarter::play_fresh(Mode mode, Difficulty difficulty) {
    play({{.mode = mode, .seed = new_seed(), .board = Recipe{}, .difficulty = difficulty}});
}

void GameStarter::play_anew() {
    Setup setup = session_.game().setup();
    if (rules_of(setup.mode).makes_fresh) return play_fresh(setup.mode, setup.difficulty);
    // A picture has no shape of cell to go on with, so it is followed as any opened maze is.
    const auto& cells = session_.game().network();
    if (cells && cells->network.backdrop()) return play_level(Mode::maze, 1);
    const bool is_fixed = setup.map() || (cells && !session_.game().is_generated());
    if (is_fixed && !rules_of(setup.mode).has_chance) return play_level(setup.mode, 1);
    setup = reseeded(setup, new_seed());
    if (setup.map()) setup.board = DrawnMap{setup.map()};
    play_new(setup, {.edited = session_.stats().edited});
}

void GameStarter::restart(std::optional<Replay> ghost) {
    const RunStats stats{.edited = session_.stats().edited,
                         .pack_level = session_.stats().pack_level,
                         .daily = session_.stats().daily};
    if (Setup setup = session_.game().setup(); setup.midgame()) {
        setup.board = DrawnMap{setup.map()};
        return play({setup, {}, stats});
    }
    std::unique_ptr<Game> game = session_.game().clone();
    game->rewind(0);
    session_.begin(std::move(game), stats);
    show(std::move(ghost));
}

void GameStarter::race(const Replay& run) {
    load({run.setup}, [this, run](std::unique_ptr<Game> game) {
        session_.begin(std::move(game), {});
        show(run);
    });
}

void GameStarter::go_to_earlier_game() {
    load(*session_.earlier_game(), [this](std::unique_ptr<Game> game) {
        // A game that is resumed at the start waits for the player.
        const bool is_undo = session_.has_game();
        session_.go_earlier(std::move(game));
        PlayScreen& screen = show();
        if (is_undo) screen.show_board();
    });
}

void GameStarter::go_to_later_game() {
    load(*session_.later_game(), [this](std::unique_ptr<Game> game) {
        session_.go_later(std::move(game));
        show().show_board();
    });
}

}  // namespace warren
