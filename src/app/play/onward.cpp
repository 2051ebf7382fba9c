#include "play/onward.hpp"

#include "play/captions.hpp"
#include "play/name_dialog.hpp"
#include "play/presenters.hpp"
#include "play/starting.hpp"
#include "shell/orders.hpp"

namespace warren {
namespace {

Choice ordering(Stage& stage, TextId label, Command command) {
    return {label, [&stage, command] { obey(stage, {command}); }};
}

bool won_one_of_several_levels(const Game& game) {
    return game.outcome() == Outcome::won && is_level(game.setup()) &&
           rules_of(game.setup().mode).level_count() > 1;
}

void play_next_level(Stage& stage) {
    const Game& game = stage.session().game();
    Replay next{game.setup()};
    next.setup.map().reset();
    next.setup.seed = stage.host().random_seed();
    const bool is_last = next.setup.level() == rules_of(next.setup.mode).level_count();
    next.setup.level = is_last ? next_level_to_win(stage.profile().records(), next.setup.mode)
                               : next.setup.level() + 1;
    play(stage, next);
}

}  // namespace

int levels_won(const Records& records, Mode mode) {
    int won = 0;
    for (int level = 1; level <= rules_of(mode).level_count(); ++level) {
        won += records.stars(mode, level) > 0 ? 1 : 0;
    }
    return won;
}

bool earns_finale(Stage& stage, int levels_won_before) {
    const Game& game = stage.session().game();
    const int levels = rules_of(game.setup().mode).level_count();
    return won_one_of_several_levels(game) &&
           levels_won(stage.profile().records(), game.setup().mode) == levels &&
           (levels_won_before < levels || game.setup().level() == levels);
}

bool leads_straight_on(const Game& game) {
    return won_one_of_several_levels(game) && presenter_of(game.setup().mode).levels_chain &&
           game.setup().level() < rules_of(game.setup().mode).level_count();
}

Choice onward_choice(Stage& stage, bool racing, bool finale) {
    const Game& game = stage.session().game();
    const Presenter& presenter = presenter_of(game.setup().mode);
    if (finale) {
        return {{"ending.next_mode"_text, Message(rules_of(presenter.next).title)},
                [&stage, mode = presenter.next] { play_mode(stage, mode); }};
    }
    if (won_one_of_several_levels(game)) {
        return {"ending.next_level"_text, [&stage] { play_next_level(stage); }};
    }
    const bool nothing_to_retry = game.outcome() == Outcome::won ||
                                  (rules_of(game.setup().mode).scored && !presenter.levels_chain);
    if (nothing_to_retry && !racing)
        return ordering(stage, "command.new_game"_text, Command::new_game);
    return ordering(stage, "ending.try_again"_text, Command::restart);
}

Ending describe_ending(Stage& stage, Summary summary, std::optional<int> place, bool racing,
                       bool finale) {
    const Game& game = stage.session().game();
    const Conduct& conduct = stage.session().conduct();
    const Mode mode = game.setup().mode;
    const bool has_stars = !rules_of(mode).scored;
    Ending ending{std::move(summary), has_stars ? game.stars(conduct.assisted()) : 0};
    if (finale) {
        ending.finale = mode;
        ending.summary.title = presenter_of(mode).finale;
    }
    if (game.stars(false) > game.stars(conduct.assisted())) {
        ending.summary.details = {"ending.assisted"_text, ending.summary.details};
    }
    if (place) ending.record = {"ending.place"_text, *place};
    if (conduct.edited) ending.record = "ending.edited"_text;

    ending.choices = {onward_choice(stage, racing, finale)};
    if (ending.choices.front().label != "command.new_game"_text) {
        const TextId another = game.blueprint() ? "ending.new_maze"_text : "command.new_game"_text;
        ending.choices.push_back(ordering(stage, another, Command::new_game));
    }
    if (game.outcome() == Outcome::won) {
        ending.choices.push_back(ordering(stage, "ending.play_again"_text, Command::restart));
    } else if (has_stars) {
        ending.choices.push_back(ordering(stage, "command.undo"_text, Command::undo));
    }
    if (place && !stage.settings().player_name) {
        ending.choices.push_back({"ending.sign"_text, [&stage] { ask_player_name(stage); }});
    } else {
        ending.choices.push_back(ordering(stage, "command.home"_text, Command::home));
    }
    return ending;
}

}  // namespace warren
