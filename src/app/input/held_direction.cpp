#include "input/held_direction.hpp"

#include <utility>

namespace warren {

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
