#include "gamepads.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "system_library.hpp"

namespace warren {
namespace {

// As a keyboard does, so that a held direction runs down a list, and a held Undo back through a
// game.
constexpr WORD repeating = XINPUT_GAMEPAD_DPAD_UP | XINPUT_GAMEPAD_DPAD_DOWN |
                           XINPUT_GAMEPAD_DPAD_LEFT | XINPUT_GAMEPAD_DPAD_RIGHT |
                           XINPUT_GAMEPAD_LEFT_SHOULDER | XINPUT_GAMEPAD_RIGHT_SHOULDER;
constexpr Millis repeat_delay_ms = 400;
constexpr Millis repeat_interval_ms = 90;

constexpr std::array<std::pair<WORD, KeyName>, 12> pad_buttons{{
    {XINPUT_GAMEPAD_DPAD_UP, KeyName::pad_up},
    {XINPUT_GAMEPAD_DPAD_DOWN, KeyName::pad_down},
    {XINPUT_GAMEPAD_DPAD_LEFT, KeyName::pad_left},
    {XINPUT_GAMEPAD_DPAD_RIGHT, KeyName::pad_right},
    {XINPUT_GAMEPAD_START, KeyName::pad_start},
    {XINPUT_GAMEPAD_BACK, KeyName::pad_back},
    {XINPUT_GAMEPAD_LEFT_SHOULDER, KeyName::pad_left_shoulder},
    {XINPUT_GAMEPAD_RIGHT_SHOULDER, KeyName::pad_right_shoulder},
    {XINPUT_GAMEPAD_A, KeyName::pad_a},
    {XINPUT_GAMEPAD_B, KeyName::pad_b},
    {XINPUT_GAMEPAD_X, KeyName::pad_x},
    {XINPUT_GAMEPAD_Y, KeyName::pad_y},
}};

/// The stick counts as the D-pad. It lets go nearer the middle than it presses, so that a thumb
/// resting at the threshold does not chatter.
WORD buttons_of(const XINPUT_GAMEPAD& pad, WORD before) {
    const auto leaning = [&](int lean, WORD button) -> WORD {
        return lean > ((before & button) != 0 ? 12'000 : 20'000) ? button : 0;
    };
    return pad.wButtons | leaning(pad.sThumbLY, XINPUT_GAMEPAD_DPAD_UP) |
           leaning(-pad.sThumbLY, XINPUT_GAMEPAD_DPAD_DOWN) |
           leaning(-pad.sThumbLX, XINPUT_GAMEPAD_DPAD_LEFT) |
           leaning(pad.sThumbLX, XINPUT_GAMEPAD_DPAD_RIGHT);
}

}  // namespace

void Gamepads::look_for_pads() {
    // MinGW's import library names a version of XInput that Windows does not ship.
    if (!get_state_) get_state_ = system_function<GetState>(L"xinput1_4.dll", "XInputGetState");
    for (DWORD slot = 0; get_state_ && slot < buttons_.size(); ++slot) {
        XINPUT_STATE state{};
        if (buttons_[slot] || get_state_(slot, &state) != ERROR_SUCCESS) continue;
        buttons_[slot] = buttons_of(state.Gamepad, 0);
    }
}

bool Gamepads::any() const {
    return std::any_of(buttons_.begin(), buttons_.end(),
                       [](const auto& buttons) { return buttons.has_value(); });
}

std::vector<Event> Gamepads::poll(Millis time) {
    std::vector<Event> events;
    for (DWORD slot = 0; slot < buttons_.size(); ++slot) {
        if (!buttons_[slot]) continue;
        const WORD before = *std::exchange(buttons_[slot], std::nullopt);
        XINPUT_STATE state{};
        if (get_state_(slot, &state) == ERROR_SUCCESS) {
            buttons_[slot] = buttons_of(state.Gamepad, before);
        }
        const WORD now = buttons_[slot].value_or(0);
        const XINPUT_GAMEPAD& pad = state.Gamepad;
        const bool leans = now != pad.wButtons;
        const Point lean = leans ? Point{pad.sThumbLX, -pad.sThumbLY} : Point();
        if (std::exchange(leans_[slot], lean) != lean) events.push_back({time, StickLean{lean}});
        if (now != before) next_repeat_[slot] = time + repeat_delay_ms;
        const bool repeats = time >= next_repeat_[slot];
        if (repeats) next_repeat_[slot] = time + repeat_interval_ms;
        for (const auto& [button, name] : pad_buttons) {
            const Key key{name, static_cast<int>(slot)};
            if ((now & ~before & button) != 0) events.push_back({time, KeyPress{key}});
            if (repeats && (now & button & repeating) != 0)
                events.push_back({time, KeyPress{.key = key, .repeat = true}});
            if ((before & ~now & button) != 0) events.push_back({time, KeyRelease{key}});
        }
    }
    return events;
}

}  // namespace warren
