#pragma once

namespace warren {

/// What a key means in the keyboard's layout. The numbers are Windows' virtual-key codes, so
/// letters and digits are their ASCII capitals.
enum class KeyName : int {
    none = 0,
    backspace = 0x08,
    tab = 0x09,
    enter = 0x0D,
    escape = 0x1B,
    space = 0x20,
    page_up = 0x21,
    page_down = 0x22,
    left = 0x25,
    up = 0x26,
    right = 0x27,
    down = 0x28,
    erase = 0x2E,
    f1 = 0x70,
    f2 = 0x71,
    f3 = 0x72,
    f11 = 0x7A,
    plus = 0xBB,
    minus = 0xBD,
    full_stop = 0xBE,
    pad_a = 0xC3,
    pad_b = 0xC4,
    pad_x = 0xC5,
    pad_y = 0xC6,
    pad_right_shoulder = 0xC7,
    pad_left_shoulder = 0xC8,
    pad_up = 0xCB,
    pad_down = 0xCC,
    pad_left = 0xCD,
    pad_right = 0xCE,
    pad_start = 0xCF,
    pad_back = 0xD0,
};

constexpr KeyName character_key(int capital_or_digit) {
    return static_cast<KeyName>(capital_or_digit);
}

constexpr bool is_pad_button(KeyName name) {
    return name >= KeyName::pad_a && name <= KeyName::pad_back;
}

struct Key {
    KeyName name = KeyName::none;
    int position = 0;  ///< The scan code, plus 0x100 if extended; for a gamepad, which pad.
    bool operator==(const Key&) const = default;
};

/// By position where there is one, since the layout may change a key's name while it is down.
constexpr bool is_same_key(Key a, Key b) {
    const bool by_position = a.position != 0 && !is_pad_button(a.name) && !is_pad_button(b.name);
    return by_position ? a.position == b.position : a == b;
}

}  // namespace warren
