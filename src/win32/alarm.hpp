#pragma once

#include <windows.h>

#include <optional>

#include "warren/app/events.hpp"

namespace warren {

/// From the performance counter.
Millis clock_now();

/// When the message being handled was posted, so that a key counts for the beat it was pressed in.
Millis message_time();

/// The one WM_TIMER, which runs only while something is due.
class Alarm {
public:
    void set(HWND window, std::optional<Millis> due);
    void rang() { due_.reset(); }

private:
    std::optional<Millis> due_;
    UINT interval_ = 0;  ///< 0 while the timer is off.
};

}  // namespace warren
