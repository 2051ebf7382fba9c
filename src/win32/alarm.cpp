#include "alarm.hpp"

#include <algorithm>

namespace warren {

Millis clock_now() {
    LARGE_INTEGER count{};
    LARGE_INTEGER per_second{};
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return count.QuadPart / per_second.QuadPart * 1000 +
           count.QuadPart % per_second.QuadPart * 1000 / per_second.QuadPart;
}

Millis message_time() {
    constexpr LONG longest_wait = 150;
    const auto waited = static_cast<LONG>(GetTickCount() - static_cast<DWORD>(GetMessageTime()));
    return clock_now() - std::clamp<LONG>(waited, 0, longest_wait);
}

void Alarm::set(HWND window, std::optional<Millis> due) {
    constexpr UINT_PTR timer_id = 1;
    if (!due) {
        if (interval_ != 0) KillTimer(window, timer_id);
        *this = {};
        return;
    }
    // Windows rounds up to its 15.6 ms tick, so asking for 16 ms would halve the frame rate.
    const Millis now = clock_now();
    const auto interval = static_cast<UINT>(std::max<Millis>(*due - now, USER_TIMER_MINIMUM));

    // Setting a timer restarts it, and a stream of mouse moves would put it off for ever.
    if (due_ && *due_ <= now + interval) return;
    if (due_ || interval != interval_) SetTimer(window, timer_id, interval, nullptr);
    due_ = now + interval;
    interval_ = interval;
}

}  // namespace warren
