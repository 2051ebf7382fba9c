#include "play/results.hpp"

#include "play/captions.hpp"
#include "play/presenters.hpp"

namespace warren {
namespace {

std::string iso_date(Date date) {
    const auto two_digits = [](int number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(date.year) + '-' + two_digits(date.month) + '-' + two_digits(date.day);
}

}  // namespace

std::optional<int> enter_result(Stage& stage) {
    const Game& game = stage.session().game();
    const Conduct& conduct = stage.session().conduct();
    // A maze that is lost shows its route.
    const bool timed = rules_of(game.setup().mode).timed;
    if (game.outcome() == Outcome::lost && !timed) stage.session().count_hint();
    if (conduct.edited || !board_of(game.setup())) return std::nullopt;

    Records records = stage.profile().records();
    records.award_stars(game.setup().mode, game.setup().level(), game.stars(conduct.assisted()));
    std::optional<int> place;
    if (std::optional<Record> record = record_of(game, conduct)) {
        record->name = stage.settings().player_name.value_or("");
        record->date = iso_date(stage.host().today());
        place = records.place_of(*record);
        if (place) records.add(std::move(*record));
    }
    stage.profile().save_records(std::move(records));
    return place;
}

void name_player(Stage& stage, const std::string& name) {
    stage.change_settings([&](Settings& settings) { settings.player_name = name; });
    const Records& unnamed = stage.profile().records();
    Records records = unnamed;
    for (const Board board : unnamed.boards()) {
        for (Record record : unnamed.stored_on(board)) {
            if (!record.name.empty()) continue;
            record.name = name;
            records.add(std::move(record));
        }
    }
    stage.profile().save_records(std::move(records));
}

bool is_unlocked(const Records& records, Mode mode, int level) {
    if (level < 1 || level > rules_of(mode).level_count()) return false;
    return level == 1 || !presenter_of(mode).levels_chain || records.stars(mode, level - 1) > 0 ||
           records.stars(mode, level) > 0;
}

}  // namespace warren
