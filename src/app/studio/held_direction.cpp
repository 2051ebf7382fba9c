#include "studio/held_direction.hpp"

namespace warren {

bool HeldDirection::press(const Stage& stage, const KeyPress& press) {
    auto steering = stage.keymap().steering(press);
    if (!steering && press.key.name >= KeyName::left && press.key.name <= KeyName::down) {
        steering = Keymap().steering(press);
    }
    if (steering && !press.repeat) {
        press_ = press;
        direction_ = steering->direction;
        due_ = stage.now();
        repeating_ = false;
    }
    return steering.has_value();
}

void HeldDirection::release(Key key) {
    // By position, since the layout, and so the key's name, may have changed while it was down.
    if (is_pad_button(key.name) ? key == press_.key : key.position == press_.key.position) clear();
}

std::optional<Direction> HeldDirection::take(Millis now) {
    constexpr Millis first_wait = 280;
    constexpr Millis later_wait = 45;
    if (!due_ || now < *due_) return std::nullopt;
    due_ = now + (std::exchange(repeating_, true) ? later_wait : first_wait);
    return direction_;
}

}  // namespace warren
