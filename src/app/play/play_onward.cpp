// What follows a finished game.

#include "play/captions.hpp"
#include "play/ending.hpp"
#include "play/play_screen.hpp"
#include "ui/jobs.hpp"
#include "warren/store/streaks.hpp"

namespace warren {

void PlayScreen::finish() {
    ended_at_ = ui().now() + view_->time_to_arrive();
    controller_->suspend();
    controls().reset_focus();
    if (view_->shows_answer()) session_.count_hint();
    const int won_before = session_.records().levels_won(kit_.mode);
    place_ = session_.enter_result();
    if (ghost_) race_result_ = ghost_->result_against(game(), session_.stats());
    finale_ = earns_finale(won_before);
    first_win_ = won_before == 0 && session_.records().levels_won(kit_.mode) > 0;
    ui().sound(view_->summary({}).joyful ? Effect::win : Effect::loss);
    if (const auto record = session_.recording()) {
        run_job(ui(), "job.saving"_text, record, [&owner = ui()](const Status& recorded) {
            if (!recorded) owner.tell(recorded.error());
        });
    }
}

bool PlayScreen::won_one_of_several_levels() const {
    return game().outcome() == Outcome::won && game().setup().level() > 0 &&
           kit_.rules().has_progression() && !session_.daily();
}

// Every level must be won, and this one must be the last of them or the only one that was missing.
bool PlayScreen::earns_finale(int levels_won_before) const {
    const int levels = kit_.rules().level_count();
    return won_one_of_several_levels() && session_.records().levels_won(kit_.mode) == levels &&
           (levels_won_before < levels || game().setup().level() == levels);
}

void PlayScreen::play_next_level() {
    Setup next = game().setup();
    const Records& records = session_.records();
    const bool is_open = records.is_open(next.mode, next.level() + 1);
    next.board = StockLevel{is_open ? next.level() + 1 : records.next_level(next.mode)};
    next.seed = starter_.new_seed();
    starter_.play_new(next);
}

Choice PlayScreen::onward_choice() {
    if (is_setback()) return {"command.undo"_text, undo_action()};
    if (session_.daily() && game().outcome() == Outcome::won) {
        return {"daily.calendar"_text, [this] { starter_.show_calendar(); }};
    }
    if (finale_ && kit_.open_ending) {
        return {"ending.go_on"_text, [this] { kit_.open_ending(ui(), session_, starter_); }};
    }
    if (finale_) {
        return {{"ending.next_mode"_text, Message(rules_of(kit_.next).title)},
                [this] { starter_.play_mode(kit_.next); }};
    }
    if (won_one_of_several_levels())
        return {"ending.next_level"_text, [this] { play_next_level(); }};
    if (game().outcome() == Outcome::won && !session_.stats().pack_level.empty()) {
        return {"ending.next_level"_text, [this] { starter_.play_next_in_pack(); }};
    }
    const bool is_endless = kit_.rules().has_chance && !kit_.rules().has_progression();
    if ((game().outcome() == Outcome::won || is_endless) && !ghost_ &&
        session_.stats().pack_level.empty()) {
        return {kit_.rules().makes_fresh ? "command.fresh"_text : "command.new_game"_text,
                [this] { starter_.play_anew(); }};
    }
    return {"ending.try_again"_text, restart_action()};
}

Ending PlayScreen::describe_ending(const Layout& layout) {
    const RunStats& stats = session_.stats();
    const GameRules& rules = kit_.rules();
    Ending ending{view_->summary(stats), rules.most_stars > 1 ? game().stars(stats.assisted()) : 0};
    ending.race = race_result_;
    ending.finale = finale_;
    if (finale_) ending.summary.title = kit_.finale;
    const bool lists_levels = finale_ && !kit_.open_ending && rules.groups.empty();
    for (int level = 1; lists_levels && level <= rules.level_count(); ++level) {
        ending.finale_stars.push_back(
            rules.most_stars > 1 ? session_.records().stars(kit_.mode, level) : 0);
    }
    if (game().stars(false) > game().stars(stats.assisted())) {
        ending.summary.details = {rules.leisurely ? "ending.hinted"_text : "ending.assisted"_text,
                                  ending.summary.details};
    }
    if (place_) ending.record = {"ending.place"_text, *place_};
    if (const auto day = session_.daily(); day && game().outcome() == Outcome::won)
        ending.record = {"daily.streak"_text, streak_through(session_.records(), *day)};
    if (stats.edited) ending.record = "ending.edited"_text;

    ending.choices = ending_choices(layout);
    if (first_win_ && kit_.suggestion &&
        session_.records().levels_won(kit_.suggestion->first) == 0) {
        const auto [mode, words] = *kit_.suggestion;
        ending.suggestion = {words,
                             layout.action_for({CommandId::all_levels, static_cast<int>(mode)})};
    }
    return ending;
}

std::vector<Choice> PlayScreen::ending_choices(const Layout& layout) {
    const GameRules& rules = kit_.rules();
    std::vector<Choice> choices{onward_choice()};
    const auto offer = [&](TextId label, CommandId id, int index = 0) {
        choices.push_back({label, layout.action_for({id, index})});
    };
    if (session_.daily()) {
        game().outcome() == Outcome::won ? offer("command.copy_result"_text, CommandId::copy_result)
                                         : offer("daily.calendar"_text, CommandId::daily);
    } else if (!session_.stats().pack_level.empty()) {
        offer("pack.list"_text, CommandId::pack_levels);
    } else if (!rules.generates_levels && rules.level_count() > 1) {
        // Another game of this level would be on the same board.
        offer("command.all_levels"_text, CommandId::all_levels, static_cast<int>(kit_.mode));
    } else if (choices.front().label != "command.new_game"_text) {
        offer(game().is_generated() ? "ending.new_maze"_text : "command.new_game"_text,
              CommandId::new_game);
    }
    if (game().outcome() == Outcome::won) {
        offer("ending.play_again"_text, CommandId::restart);
    } else if (rules.undoes_moves) {
        offer("command.undo"_text, CommandId::undo);
    }
    if (place_ && !preferences_.settings().player_name) {
        choices.push_back(
            {"ending.sign"_text, [this] { ask_player_name(ui(), preferences_, session_); }});
    } else {
        offer("command.home"_text, CommandId::home);
    }
    return choices;
}

}  // namespace warren
