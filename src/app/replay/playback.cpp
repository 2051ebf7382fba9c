#include "replay/playback.hpp"

#include <algorithm>

namespace warren {

Result<Playback> Playback::load(Replay run, Progress& progress) {
    constexpr std::size_t most_bookmarks = 128;
    constexpr std::size_t smallest_gap = 16;
    GameResult started = load_game(run.setup, {}, progress);
    if (!started) return started.failure();

    const std::vector<Move> recorded = std::move(run.moves);
    const std::unique_ptr<Game> scout = (*started)->clone();
    Playback playback(std::move(run), std::move(*started));
    if (!scout->rules().undoes_moves) {
        playback.bookmark_gap_ = std::max(recorded.size() / most_bookmarks, smallest_gap);
        playback.bookmarks_.push_back(scout->clone());
    }
    for (const Move move : recorded) {
        const std::size_t played = scout->moves().size();
        progress.report(static_cast<double>(played), static_cast<double>(recorded.size()));
        if (scout->play(move) &&
            played + 1 == playback.bookmarks_.size() * playback.bookmark_gap_) {
            playback.bookmarks_.push_back(scout->clone());
        }
    }
    playback.run_.moves = scout->moves();
    playback.move_times_ = move_times(playback.run_);
    playback.wins_ = scout->outcome() == Outcome::won;
    return playback;
}

void Playback::seek(std::size_t target) {
    target = std::min(target, length());
    if (!bookmarks_.empty() && (target < position() || target - position() > bookmark_gap_)) {
        game_ = bookmarks_[target / bookmark_gap_]->clone();
    } else if (target < position()) {
        game_->rewind(target);
    }
    for (std::size_t next = position(); next < target; ++next) game_->play(run_.moves[next]);
}

RunStats Playback::stats() const {
    RunStats stats = run_.stats;
    if (position() < length()) stats.elapsed_ms = position() > 0 ? move_times_[position() - 1] : 0;
    return stats;
}

Replay Playback::so_far() const {
    Replay run{run_.setup, game_->moves(), stats()};
    if (position() < length()) run.stats.undos = std::max(run.stats.undos, 1);
    return run;
}

}  // namespace warren
