#pragma once

#include <memory>
#include <vector>

#include "play/game_view.hpp"
#include "warren/formats/replay.hpp"

namespace warren {

/// A recorded run, played again beside the player's own on the same board.
class Ghost {
public:
    Ghost(const Game& rival, Replay run);

    const Replay& run() const { return run_; }
    const Game& game() const { return *game_; }

    /// Beat for beat in a timed game, and else by the clock.
    void keep_up_with(const Game& rival, const RunStats& stats);

    /// How far the rival is ahead or behind, or in the dark only the time to beat.
    Gauge gap_to(const Game& rival) const;
    /// Who won and by how much, once the rival's game is over. It plays the whole run.
    Message result_against(const Game& rival, const RunStats& stats) const;

private:
    const GameRules& rules() const { return game_->rules(); }

    Replay run_;
    std::vector<std::int64_t> move_times_;
    std::unique_ptr<Game> game_;
};

}  // namespace warren
