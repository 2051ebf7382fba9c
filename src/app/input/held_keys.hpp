#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "input/keymap.hpp"
#include "warren/app/events.hpp"

namespace warren {

/// The direction keys that are down. We repeat them ourselves, since the keyboard's own repeat
/// differs between machines and follows only the last key.
class HeldKeys {
public:
    using IsOpen = std::function<bool(Direction)>;

    void press(Key key, Direction direction, Millis time);
    void release(Key key);
    void clear() { held_.clear(); }

    std::size_t count() const { return held_.size(); }

    /// When the oldest of them was pressed.
    std::optional<Millis> since() const;

    /// Of the keys pressed by that time, the open way to go: a turn from `heading` before going
    /// straight, and of two opposites the newer.
    std::optional<Direction> choose(Millis pressed_by, std::optional<Direction> heading,
                                    const IsOpen& is_open) const;

private:
    struct Held {
        Key key;
        Direction direction;
        Millis since;
    };

    std::vector<Held> held_;  ///< Oldest first.
};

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
