#include "session/session.hpp"

#include <algorithm>

#include "warren/formats/pack.hpp"

namespace warren {

Session::Session(Host& host, Profile& profile, std::string record_path)
    : host_(host), profile_(profile), record_path_(std::move(record_path)) {
    const std::vector<Replay>& saved = profile.games();
    for (const Replay& replay : saved) {
        KeptGame game{replay, !replay.moves.empty() || replay.stats.edited};
        // The last was in play, and is not one of the twelve.
        &replay == &saved.back() ? earlier_.push_back(game) : keep(earlier_, game);
    }
}

RunStats& Session::change_stats() {
    unsaved_ = true;
    return stats_;
}

bool Session::play(Move move, bool continues) {
    // A timed game's pace is in its beats, and a leisurely one has no clock.
    if (!game_->rules().timed) move.clock_ms = move_clock(stats_.elapsed_ms);
    if (!game_->play(move)) return false;
    ++moves_tried_;
    continues_.push_back(continues);
    undone_.clear();
    unsaved_ = true;
    return true;
}

void Session::count_hint() {
    // The records know of any earlier hint, and naming a huge maze takes a frame's time.
    const bool is_first = stats_.hints == 0;
    // A won game has been entered in the records, and stays as it was.
    if (game_->outcome() != Outcome::won) ++change_stats().hints;
    if (is_first && game_->rules().has_route) note_help_on(*game_);
}

void Session::note_daylight() {
    if (!game_ || game_->setup().view == View::top || game_->outcome() == Outcome::won) return;
    if (stats_.hints == 0) count_hint();
}

void Session::note_daylight_on(const Game& shown) {
    if (game_ && game_->setup().view != View::top && game_->has_walls_of(shown)) note_daylight();
}

void Session::note_help_on(const MazeFingerprint& maze) {
    if (profile_.records().was_helped_on(maze)) return;
    Records records = profile_.records();
    records.note_help_on(maze);
    profile_.save_records(std::move(records));
    if (game_) apply_earlier_help();
}

void Session::apply_earlier_help() {
    if (stats_.hints > 0 || game_->outcome() == Outcome::won) return;
    if (!game_->rules().has_route) return;
    if (profile_.records().was_helped_on(*game_)) change_stats().hints = 1;
}

void Session::undo_move() {
    std::size_t kept = game_->moves().size() - 1;
    while (kept > 0 && continues_[kept]) --kept;
    rewind(kept);
}

void Session::rewind(std::size_t moves_kept) {
    const std::vector<Move>& moves = game_->moves();
    undone_.emplace_back(moves.begin() + static_cast<std::ptrdiff_t>(moves_kept), moves.end());
    game_->rewind(moves_kept);
    continues_.resize(moves_kept);
    change_stats().undos += game_->rules().leisurely ? 0 : 1;
}

void Session::redo_move() {
    bool continues = false;
    for (Move move : undone_.back()) {
        if (move.clock_ms > 0) move.clock_ms = move_clock(stats_.elapsed_ms);
        if (game_->play(move)) continues_.push_back(std::exchange(continues, true));
    }
    undone_.pop_back();
    unsaved_ = true;
}

void Session::keep(std::vector<KeptGame>& games, KeptGame game) {
    constexpr int most_kept = 12;
    // Only a game of the same worth makes room, so that leaning on New cannot push a long one out.
    if (std::ranges::count(games, game.worth_saving, &KeptGame::worth_saving) >= most_kept) {
        games.erase(std::ranges::min_element(games, {}, [&](const KeptGame& old) {
            return std::pair(old.worth_saving != game.worth_saving,
                             old.worth_saving ? old.replay.moves.size() : 0);
        }));
    }
    games.push_back(std::move(game));
}

void Session::leave_game(std::vector<KeptGame>& games) {
    if (!game_) return;
    // The way to an earlier game leads through this one's start, and must not erase it.
    if (game_->moves().empty()) {
        while (can_redo_move()) redo_move();
    }
    if (!game_->moves().empty()) last_played_ = replay();
    keep(games, {replay(), under_way() || stats_.edited});
}

void Session::set_game(std::unique_ptr<Game> game, const RunStats& stats) {
    if (!game_ || game_->shared_map() != game->shared_map()) moves_tried_ = game->steps();
    game_ = std::move(game);
    change_stats() = stats;
    if (game_->moves().empty()) {
        stats_.carried_score = profile_.records().points_carried_into(game_->setup());
    }
    // A saved game or a replay may bring a hint that the records have not heard of.
    if (stats_.hints > 0 && game_->rules().has_route) note_help_on(*game_);
    apply_earlier_help();
    continues_.clear();
    // The beats that passed by themselves are undone with the step before them.
    const bool timed = game_->rules().timed;
    for (const Move move : game_->moves()) continues_.push_back(timed && !move.first);
    undone_.clear();
}

void Session::begin(std::unique_ptr<Game> game, const RunStats& stats) {
    // The same hedges by day, with other ends or as another game, give away the one being left.
    if (game_ && under_way() && game->setup().view == View::top) note_daylight_on(*game);
    // Games that were undone past stay within reach, behind the one being left.
    for (KeptGame& skipped : later_) {
        if (skipped.worth_saving) keep(earlier_, std::move(skipped));
    }
    later_.clear();
    leave_game(earlier_);
    set_game(std::move(game), stats);
}

const Replay* Session::earlier_game() const {
    return earlier_.empty() ? nullptr : &earlier_.back().replay;
}

const Replay* Session::later_game() const {
    return later_.empty() ? nullptr : &later_.back().replay;
}

bool Session::has_left(Mode mode) const {
    const auto matches = [mode](const KeptGame& kept) { return kept.is_unfinished(mode); };
    return std::ranges::any_of(earlier_, matches) || std::ranges::any_of(later_, matches);
}

void Session::bring_near(Mode mode) {
    const auto matches = [mode](const KeptGame& kept) { return kept.is_unfinished(mode); };
    std::vector<KeptGame>& side = std::ranges::any_of(later_, matches) ? later_ : earlier_;
    const auto found = std::find_if(side.rbegin(), side.rend(), matches);
    KeptGame game = std::move(*found);
    side.erase(std::next(found).base());
    earlier_.push_back(std::move(game));
}

void Session::go_earlier(std::unique_ptr<Game> loaded) {
    leave_game(later_);
    set_game(std::move(loaded), earlier_game()->stats);
    earlier_.pop_back();
}

void Session::go_later(std::unique_ptr<Game> loaded) {
    leave_game(earlier_);
    set_game(std::move(loaded), later_game()->stats);
    later_.pop_back();
}

/// A game that awards no stars of its own gets all three for a win.
void Session::award_pack_stars(Records& changed) const {
    const int stars = game_->rules().most_stars > 1 ? game_->stars(stats_.assisted()) : 3;
    changed.award_pack_stars(level_fingerprint(*game_->setup().map()), stars);
}

Day Session::today() const {
    const Date date = host_.today();
    return day_of(date.year, date.month, date.day);
}

std::optional<Day> Session::daily() const {
    return stats_.edited ? std::nullopt : read_day(stats_.daily);
}

/// It counts for the day that it was made for, whatever the date is by now.
void Session::enter_daily_result(Records& changed) const {
    const int moves = static_cast<int>(game_->moves().size());
    changed.add_daily(stats_.daily, {.stars = game_->stars(stats_.assisted()),
                                     .spare_moves = moves - game_->fastest().value_or(moves),
                                     .elapsed_ms = stats_.elapsed_ms,
                                     .assisted = stats_.assisted(),
                                     .turn_based = stats_.turn_based});
}

std::optional<int> Session::enter_level_result(Records& changed) const {
    changed.award_stars(game_->setup().mode, game_->setup().level(),
                        game_->stars(stats_.assisted()));
    std::optional<Record> record = record_of(*game_, stats_);
    if (!record) return std::nullopt;
    record->name = profile_.settings().player_name.value_or("");
    record->date = day_text(today());
    const std::optional<int> place = changed.place_of(*record);
    if (place) changed.add(std::move(*record));
    return place;
}

std::optional<int> Session::enter_result() {
    if (stats_.edited) return std::nullopt;
    const bool won = game_->outcome() == Outcome::won;
    Records changed = records();
    std::optional<int> place;
    if (won && daily()) {
        enter_daily_result(changed);
    } else if (won && !stats_.pack_level.empty() && game_->setup().map()) {
        award_pack_stars(changed);
    } else if (!daily() && game_->setup().level() > 0) {
        place = enter_level_result(changed);
    } else {
        return std::nullopt;
    }
    profile_.save_records(std::move(changed));
    return place;
}

void Session::sign_records() {
    Records changed = records();
    for (const Board board : records().boards()) {
        for (Record record : records().stored_on(board)) {
            if (!record.name.empty()) continue;
            record.name = profile_.settings().player_name.value_or("");
            changed.add(std::move(record));
        }
    }
    profile_.save_records(std::move(changed));
}

void Session::save() {
    if (!game_) return;
    std::vector<Replay> games;
    for (const auto* const side : {&later_, &earlier_}) {
        for (const KeptGame& kept : *side) {
            if (kept.worth_saving) games.push_back(kept.replay);
        }
    }
    games.push_back(replay());
    profile_.save_games(std::move(games));
    unsaved_ = false;
    save_due_.reset();
}

void Session::save_when_due(Millis now) {
    constexpr Millis saving_delay = 600;
    if (unsaved_ && !save_due_) save_due_ = now + saving_delay;
    if (save_due_ && now >= *save_due_) save();
}

std::function<Status(Progress&)> Session::recording() const {
    if (record_path_.empty() || !game_) return {};
    const Replay run = game_->moves().empty() ? last_played_.value_or(replay()) : replay();
    return [&files = host_.files(), path = record_path_, run](Progress&) {
        return replace_file(files, path, write_replay(run));
    };
}

}  // namespace warren
