#include "frame.hpp"

#include <dwmapi.h>

#include <algorithm>
#include <utility>

#include "rects.hpp"
#include "warren/base/strings.hpp"

namespace warren {
namespace {

MONITORINFO facts_of(HMONITOR monitor) {
    MONITORINFO facts{.cbSize = sizeof facts};
    GetMonitorInfoW(monitor, &facts);
    return facts;
}

MONITORINFO monitor_of(HWND window) {
    return facts_of(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST));
}

std::optional<Rect> area_in(const std::string& place) {
    const auto words = split(place, ' ');
    if (words.size() != 5) return std::nullopt;
    const auto number = [&](int word) { return parse_number<short>(words[word]).value_or(0); };
    const Rect area{number(0), number(1), number(2), number(3)};
    return area.empty() ? std::nullopt : std::optional(area);
}

Rect fitted(Rect area, Rect room) {
    const Size size{std::min(area.width, room.width), std::min(area.height, room.height)};
    return Rect::at({std::clamp(area.x, room.x, room.right() - size.width),
                     std::clamp(area.y, room.y, room.bottom() - size.height)},
                    size);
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

std::string place_text(const WINDOWPLACEMENT& placement) {
    const Rect area = from_win32(placement.rcNormalPosition);
    const bool maximised = placement.showCmd == SW_SHOWMINIMIZED
                               ? (placement.flags & WPF_RESTORETOMAXIMIZED) != 0
                               : placement.showCmd == SW_SHOWMAXIMIZED;
    std::string text;
    for (const int number : {area.x, area.y, area.width, area.height}) {
        text += std::to_string(number) + ' ';
    }
    return text + (maximised ? "maximised" : "normal");
}

int place_at_start(HWND window, const std::string& place) {
    const std::optional<Rect> stored = area_in(place);
    const RECT wanted = to_win32(stored.value_or(Rect{}));
    const MONITORINFO monitor =
        stored ? facts_of(MonitorFromRect(&wanted, MONITOR_DEFAULTTONEAREST)) : monitor_of(window);
    // A placement counts as if the taskbar were never at the top or the left.
    const Rect room =
        Rect::at(from_win32(monitor.rcMonitor).corner(), from_win32(monitor.rcWork).size());
    const POINT usual = outer_size(window, {1080, 720});
    const Rect area = stored.value_or(Rect::around(room.centre(), {usual.x, usual.y}));
    const WINDOWPLACEMENT placement{.length = sizeof placement,
                                    .showCmd = SW_HIDE,
                                    .ptMinPosition = {-1, -1},
                                    .ptMaxPosition = {-1, -1},
                                    .rcNormalPosition = to_win32(fitted(area, room))};
    SetWindowPlacement(window, &placement);
    return place.ends_with("maximised") ? SW_SHOWMAXIMIZED : SW_SHOWDEFAULT;
}

void move_window(HWND window, const RECT& area) {
    SetWindowPos(window, nullptr, area.left, area.top, area.right - area.left,
                 area.bottom - area.top, SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

void set_dark_title_bar(HWND window, bool dark) {
    constexpr DWORD use_immersive_dark_mode = 20;  // MinGW's header lacks the name.
    const BOOL value = dark ? TRUE : FALSE;
    DwmSetWindowAttribute(window, use_immersive_dark_mode, &value, sizeof value);
    // Windows 10 repaints the bar only when it turns active or inactive.
    const bool active = GetActiveWindow() == window;
    for (const bool state : {!active, active}) DefWindowProcW(window, WM_NCACTIVATE, state, 0);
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
    windowed_ = placement(window);
    SetWindowLongPtrW(window, GWL_STYLE, style & ~LONG_PTR{frame_style});
    SetMenu(window, nullptr);
    refit(window);
}

WINDOWPLACEMENT FullScreen::placement(HWND window) const {
    WINDOWPLACEMENT present{.length = sizeof present};
    GetWindowPlacement(window, &present);
    return windowed_.value_or(present);
}

void FullScreen::refit(HWND window) const {
    if (on()) move_window(window, monitor_of(window).rcMonitor);
}

}  // namespace warren
