#include "shell/session.hpp"

#include <algorithm>

namespace warren {

Session::Session(Profile& profile) : profile_(profile) {
    const std::vector<Replay>& saved = profile.games();
    for (const Replay& replay : saved) {
        Shelved game{replay, !replay.moves.empty() || replay.conduct.edited};
        // The last was in play, and took no room on the shelf.
        &replay == &saved.back() ? earlier_.push_back(game) : shelve(earlier_, game);
    }
}

Conduct& Session::change_conduct() {
    unsaved_ = true;
    return conduct_;
}

bool Session::play(Move move, bool continues) {
    if (!game_->play(move)) return false;
    continues_.push_back(continues);
    undone_.clear();
    unsaved_ = true;
    return true;
}

void Session::count_hint() {
    // Snake has no route to give away.
    if (rules_of(game_->setup().mode).scored) return;
    // A won game has been entered in the records, and stays as it was.
    if (game_->outcome() != Outcome::won) ++change_conduct().hints;
    note_help_on(game_->map().grid);
}

void Session::note_help_on(const Grid& grid) {
    if (profile_.records().was_helped_on(grid)) return;
    Records records = profile_.records();
    records.note_help_on(grid);
    profile_.save_records(std::move(records));
    if (game_) apply_earlier_help();
}

void Session::apply_earlier_help() {
    if (conduct_.hints > 0 || game_->outcome() == Outcome::won) return;
    if (rules_of(game_->setup().mode).scored) return;
    if (profile_.records().was_helped_on(game_->map().grid)) change_conduct().hints = 1;
}

Replay Session::last_played() const {
    return game_->moves().empty() ? last_played_.value_or(replay()) : replay();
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
    ++change_conduct().undos;
}

void Session::redo_move() {
    bool continues = false;
    for (const Move move : undone_.back()) {
        if (game_->play(move)) continues_.push_back(std::exchange(continues, true));
    }
    undone_.pop_back();
    unsaved_ = true;
}

void Session::shelve(std::vector<Shelved>& shelf, Shelved game) {
    constexpr int most_shelved = 12;
    // Only a game of the same worth makes room, so that leaning on New cannot push a long one out.
    if (std::ranges::count(shelf, game.worth_saving, &Shelved::worth_saving) >= most_shelved) {
        shelf.erase(std::ranges::min_element(shelf, {}, [&](const Shelved& old) {
            return std::pair(old.worth_saving != game.worth_saving,
                             old.worth_saving ? old.replay.moves.size() : 0);
        }));
    }
    shelf.push_back(std::move(game));
}

void Session::shelve_game(std::vector<Shelved>& shelf) {
    if (!game_) return;
    // The way to an earlier game leads through this one's start, and must not erase it.
    if (game_->moves().empty()) {
        while (can_redo_move()) redo_move();
    }
    if (!game_->moves().empty()) last_played_ = replay();
    const bool under_way = !game_->moves().empty() && game_->outcome() == Outcome::playing;
    shelve(shelf, {replay(), under_way || conduct_.edited});
}

void Session::set_game(std::unique_ptr<Game> game, const Conduct& conduct) {
    game_ = std::move(game);
    change_conduct() = conduct;
    if (game_->moves().empty()) {
        conduct_.carried_score = profile_.records().points_carried_into(game_->setup());
    }
    // A saved game or a replay may bring a hint that the records have not heard of.
    if (conduct_.hints > 0) note_help_on(game_->map().grid);
    apply_earlier_help();
    continues_.clear();
    for (const Move move : game_->moves()) continues_.push_back(!move.first);
    undone_.clear();
}

void Session::begin(std::unique_ptr<Game> game, const Conduct& conduct) {
    // Games that were undone past stay within reach, behind the one being left.
    for (Shelved& skipped : later_) {
        if (skipped.worth_saving) shelve(earlier_, std::move(skipped));
    }
    later_.clear();
    shelve_game(earlier_);
    set_game(std::move(game), conduct);
}

const Replay* Session::earlier_game() const {
    return earlier_.empty() ? nullptr : &earlier_.back().replay;
}

const Replay* Session::later_game() const {
    return later_.empty() ? nullptr : &later_.back().replay;
}

void Session::go_earlier(std::unique_ptr<Game> loaded) {
    shelve_game(later_);
    set_game(std::move(loaded), earlier_game()->conduct);
    earlier_.pop_back();
}

void Session::go_later(std::unique_ptr<Game> loaded) {
    shelve_game(earlier_);
    set_game(std::move(loaded), later_game()->conduct);
    later_.pop_back();
}

std::vector<Replay> Session::take_games_to_save() {
    std::vector<Replay> games;
    for (const auto* const shelf : {&later_, &earlier_}) {
        for (const Shelved& shelved : *shelf) {
            if (shelved.worth_saving) games.push_back(shelved.replay);
        }
    }
    games.push_back(replay());
    unsaved_ = false;
    return games;
}

}  // namespace warren
