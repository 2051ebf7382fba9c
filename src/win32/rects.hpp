#pragma once

#include <windows.h>

#include "warren/app/rect.hpp"

namespace warren {

constexpr RECT to_win32(Rect area) {
    return {area.x, area.y, area.right(), area.bottom()};
}

constexpr Rect from_win32(RECT area) {
    return {area.left, area.top, area.right - area.left, area.bottom - area.top};
}

}  // namespace warren
