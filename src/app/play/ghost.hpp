#pragma once

#include <memory>

#include "warren/formats/replay.hpp"

namespace warren {

/// A recorded run, played again beside the player's own on the same board.
class Ghost {
public:
    Ghost(const Game& rival, Replay run) : run_(std::move(run)), game_(rival.clone()) {
        game_->rewind(0);
    }

    const Replay& run() const { return run_; }
    const Game& game() const { return *game_; }

    /// Beat for beat in a timed game. A replay holds no time for each step, so in a maze the ghost
    /// walks at its average pace.
    void keep_up_with(const Game& rival, const RunStats& stats) {
        const auto total = static_cast<std::int64_t>(run_.moves.size());
        const std::int64_t due =
            rules_of(run_.setup.mode).timed
                ? static_cast<std::int64_t>(rival.moves().size())
                : stats.elapsed_ms * total / std::max<std::int64_t>(run_.stats.elapsed_ms, 1);
        const auto count = static_cast<std::size_t>(std::min(due, total));
        if (count < game_->moves().size()) game_->rewind(count);
        for (std::size_t i = game_->moves().size(); i < count; ++i) game_->play(run_.moves[i]);
    }

private:
    Replay run_;
    std::unique_ptr<Game> game_;
};

}  // namespace warren
