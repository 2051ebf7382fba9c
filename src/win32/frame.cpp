#include "frame.hpp"

#include <utility>

#include "rects.hpp"

namespace warren {
namespace {

MONITORINFO monitor_of(HWND window) {
    MONITORINFO monitor{.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    return monitor;
}

}  // namespace

Resize client_of(HWND window) {
    RECT client{};
    GetClientRect(window, &client);
    return {from_win32(client).size(),
            static_cast<double>(GetDpiForWindow(window)) / USER_DEFAULT_SCREEN_DPI};
}

POINT outer_size(HWND window, Size client) {
    const UINT dpi = GetDpiForWindow(window);
    const auto scaled = [&](int length) {
        return MulDiv(length, static_cast<int>(dpi), USER_DEFAULT_SCREEN_DPI);
    };
    RECT area{0, 0, scaled(client.width), scaled(client.height)};
    AdjustWindowRectExForDpi(&area, frame_style, TRUE, 0, dpi);
    const Rect work = from_win32(monitor_of(window).rcWork);
    return {std::min(from_win32(area).width, work.width),
            std::min(from_win32(area).height, work.height)};
}

void place_at_start(HWND window) {
    const POINT size = outer_size(window, {1080, 720});
    const Rect work = from_win32(monitor_of(window).rcWork);
    move_window(window, to_win32(Rect::around(work.centre(), {size.x, size.y})));
}

void move_window(HWND window, const RECT& area) {
    SetWindowPos(window, nullptr, area.left, area.top, area.right - area.left,
                 area.bottom - area.top, SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

void FullScreen::toggle(HWND window, HMENU menu_bar) {
    const LONG_PTR style = GetWindowLongPtrW(window, GWL_STYLE);
    if (const auto windowed = std::exchange(windowed_, std::nullopt)) {
        SetWindowLongPtrW(window, GWL_STYLE, style | frame_style);
        SetMenu(window, menu_bar);
        SetWindowPlacement(window, &*windowed);
        SetWindowPos(window, nullptr, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
        return;
    }
    WINDOWPLACEMENT placement{.length = sizeof placement};
    if (!GetWindowPlacement(window, &placement)) return;
    windowed_ = placement;
    SetWindowLongPtrW(window, GWL_STYLE, style & ~LONG_PTR{frame_style});
    SetMenu(window, nullptr);
    refit(window);
}

void FullScreen::refit(HWND window) const {
    if (on()) move_window(window, monitor_of(window).rcMonitor);
}

}  // namespace warren
