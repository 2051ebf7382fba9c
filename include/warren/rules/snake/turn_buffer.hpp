#pragma once

#include <optional>
#include <utility>

#include "warren/rules/snake/snake.hpp"

namespace warren {

/// The keys that one player pressed between beats. It holds two turns, enough for a tight U-turn
/// and too few for a backlog.
class TurnBuffer {
public:
    /// Keeps the key if there is room and it is a turn from the waiting key, or from `heading` if
    /// none is waiting. Returns whether it was kept.
    bool press(Direction key, Direction heading) {
        if (later_ || !is_turn(next_.value_or(heading), key)) return false;
        (next_ ? later_ : next_) = key;
        return true;
    }

    /// The turn for this beat.
    std::optional<Direction> take() {
        return std::exchange(next_, std::exchange(later_, std::nullopt));
    }

    void clear() { *this = {}; }

private:
    std::optional<Direction> next_;
    std::optional<Direction> later_;
};

}  // namespace warren
