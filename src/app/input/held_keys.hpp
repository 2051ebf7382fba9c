#pragma once

#include <functional>
#include <optional>
#include <vector>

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

}  // namespace warren
