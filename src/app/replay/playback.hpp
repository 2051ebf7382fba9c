#pragma once

#include <memory>
#include <vector>

#include "warren/formats/replay.hpp"

namespace warren {

/// A recorded run that can stand at any of its moves.
class Playback {
public:
    /// Stands before the first move.
    static Result<Playback> load(Replay run, Progress& progress);

    std::size_t length() const { return run_.moves.size(); }
    bool wins() const { return wins_; }
    std::size_t position() const { return game_->moves().size(); }

    /// A seek may put another game in its place.
    std::shared_ptr<const Game> game() const { return game_; }

    void seek(std::size_t target);

    /// With the clock as it stood at this move.
    RunStats stats() const;

    /// The run up to here. Dropping its later moves counts as an undo.
    Replay so_far() const;

private:
    Playback(Replay run, std::unique_ptr<Game> game)
        : run_(std::move(run)), game_(std::move(game)) {}

    Replay run_;
    std::shared_ptr<Game> game_;
    std::vector<std::int64_t> move_times_;
    bool wins_ = false;

    /// The snake games rewind by playing again from the start, the computer's thinking included,
    /// so a seek in them starts from the nearest of these.
    std::vector<std::shared_ptr<const Game>> bookmarks_;
    std::size_t bookmark_gap_ = 0;
};

}  // namespace warren
