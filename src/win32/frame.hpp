#pragma once

#include <windows.h>

#include <optional>
#include <string>

#include "warren/app/events.hpp"

namespace warren {

// The size and place of the window's frame, at its monitor's display scale.

inline constexpr DWORD frame_style = WS_OVERLAPPEDWINDOW;

Resize client_of(HWND window);

/// The whole window's size, menu bar included, for a client area given at 100% scale; but no
/// more than its monitor has room for.
POINT outer_size(HWND window, Size client);

/// Where the window is when neither maximised nor minimised, and whether it is maximised.
std::string place_text(const WINDOWPLACEMENT& placement);

/// Puts a hidden window where place_text() said, or as near as today's monitors allow; failing
/// that, in the middle of its monitor. Returns the command that ShowWindow needs.
int place_at_start(HWND window, const std::string& place);

void move_window(HWND window, const RECT& area);

void set_dark_title_bar(HWND window, bool dark);

class FullScreen {
public:
    bool on() const { return windowed_.has_value(); }
    void toggle(HWND window, HMENU menu_bar);

    /// Where the window is, or would go back to from full screen.
    WINDOWPLACEMENT placement(HWND window) const;

    /// After the monitor has changed its size or scale.
    void refit(HWND window) const;

private:
    std::optional<WINDOWPLACEMENT> windowed_;
};

}  // namespace warren
