#pragma once

#include <optional>

#include "shell/stage.hpp"

namespace warren {

/// The direction key that is down, repeated by our own clock because a gamepad has no repeat.
class HeldDirection {
public:
    /// Whether the key steers. The arrows always do, whatever the player has bound.
    bool press(const Stage& stage, const KeyPress& press);
    void release(Key key);
    void clear() { due_.reset(); }

    /// The way to move now, if a move is due.
    std::optional<Direction> take(Millis now);
    std::optional<Millis> next_due() const { return due_; }
    bool with_shift() const { return press_.shift; }

private:
    KeyPress press_;
    Direction direction_{};
    std::optional<Millis> due_;
    bool repeating_ = false;
};

}  // namespace warren
