#pragma once

#include <windows.h>
#include <xinput.h>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "warren/app/events.hpp"

namespace warren {

/// Turns the XInput pads' buttons and left sticks into key events, and tells each stick's angle.
class Gamepads {
public:
    using GetState = DWORD WINAPI(DWORD, XINPUT_STATE*);

    Gamepads() = default;
    explicit Gamepads(GetState* get_state) : get_state_(get_state) {}

    /// Asking an empty slot is slow, so only this does: call it when a device may have come.
    void look_for_pads();
    bool any() const;

    /// What has changed since the last call. A pad that has gone lets go of its buttons.
    std::vector<Event> poll(Millis time);

private:
    GetState* get_state_ = nullptr;
    std::array<std::optional<WORD>, XUSER_MAX_COUNT> buttons_;  ///< None for an empty slot.
    std::array<Millis, XUSER_MAX_COUNT> next_repeat_{};
    std::array<Point, XUSER_MAX_COUNT> leans_{};
};

}  // namespace warren
