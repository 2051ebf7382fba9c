#pragma once

#include <catch2/catch.hpp>

#include "rects.hpp"
#include "support/memory_files.hpp"
#include "window.hpp"

namespace warren {

inline constexpr int game_menu = 1;
inline constexpr int level_menu = 2;

inline WORD pad_buttons = 0;

inline DWORD WINAPI one_pad(DWORD slot, XINPUT_STATE* state) {
    state->Gamepad = {.wButtons = pad_buttons};
    return slot == 0 ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}

/// The real window, with its messages sent from inside the process.
struct OpenWindow {
    explicit OpenWindow(const Setup& setup = {}, const Settings& settings = {}) {
        REQUIRE(window.create(settings));
        window.start(profile, {.game = Replay{setup}});
        send(WM_TIMER);  // The first looks for gamepads.
    }

    void pump() const {
        MSG message{};
        while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE)) DispatchMessageW(&message);
    }

    LRESULT send(UINT message, WPARAM wparam = 0, LPARAM lparam = 0) const {
        return SendMessageW(window.handle(), message, wparam, lparam);
    }

    void press(WPARAM virtual_key, int scan_code) const {
        send(WM_KEYDOWN, virtual_key, scan_code << 16);
        send(WM_KEYUP, virtual_key, scan_code << 16);
    }

    void tap_pad(WORD button) const {
        for (const WORD held : {button, WORD{0}}) {
            pad_buttons = held;
            send(WM_TIMER);
        }
    }

    Rect area() const {
        RECT area{};
        GetWindowRect(window.handle(), &area);
        return from_win32(area);
    }

    void choose_from_menu(int menu, int entry) const {
        HMENU bar = GetMenu(window.handle());
        send(WM_INITMENU, reinterpret_cast<WPARAM>(bar));
        send(WM_COMMAND, GetMenuItemID(GetSubMenu(bar, menu), entry));
    }

    void open_settings() const { send(WM_COMMAND, MenuBar::id_of({CommandId::settings})); }

    /// As Windows does at shutdown, and reads what a new process would find.
    Replay end_session() {
        send(WM_ENDSESSION, TRUE);
        const Profile stored(files, "profile");
        return stored.games().back();
    }

    testing::MemoryFiles files;
    Profile profile{files, "profile"};
    Window window{Gamepads(one_pad)};
};

}  // namespace warren
