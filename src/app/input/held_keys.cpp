#include "input/held_keys.hpp"

#include <algorithm>
#include <utility>

namespace warren {

void HeldKeys::press(Key key, Direction direction, Millis time) {
    release(key);
    held_.push_back({key, direction, time});
}

void HeldKeys::release(Key key) {
    std::erase_if(held_, [&](const Held& held) { return is_same_key(held.key, key); });
}

std::optional<Millis> HeldKeys::since() const {
    return held_.empty() ? std::nullopt : std::optional(held_.front().since);
}

std::optional<Direction> HeldKeys::choose(Millis pressed_by, std::optional<Direction> heading,
                                          const IsOpen& is_open) const {
    std::optional<Direction> straight_on;
    for (auto held = held_.rbegin(); held != held_.rend(); ++held) {
        const bool overruled = std::any_of(held_.rbegin(), held, [&](const Held& newer) {
            return newer.direction == opposite(held->direction);
        });
        if (overruled || held->since > pressed_by || !is_open(held->direction)) continue;
        if (held->direction != heading) return held->direction;
        straight_on = heading;
    }
    return straight_on;
}

bool HeldDirection::press(const Keymap& keymap, const KeyPress& press, Millis now) {
    const auto direction = keymap.direction(press);
    if (direction && !press.repeat) {
        press_ = press;
        direction_ = *direction;
        due_ = now;
        repeating_ = false;
    }
    return direction.has_value();
}

void HeldDirection::release(Key key) {
    if (is_same_key(key, press_.key)) clear();
}

std::optional<Direction> HeldDirection::take(Millis now) {
    constexpr Millis first_wait = 280;
    constexpr Millis later_wait = 45;
    if (!due_ || now < *due_) return std::nullopt;
    due_ = now + (std::exchange(repeating_, true) ? later_wait : first_wait);
    return direction_;
}

}  // namespace warren
