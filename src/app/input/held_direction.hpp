#pragma once

#include <optional>

#include "input/keymap.hpp"

namespace warren {

/// The direction key that moves a cursor, repeated at one rate for every keyboard and gamepad.
class HeldDirection {
public:
    /// Whether the key is a direction.
    bool press(const Keymap& keymap, const KeyPress& press, Millis now);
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
