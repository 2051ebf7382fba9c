#pragma once

#include <atomic>
#include <exception>

namespace warren {

/// Unwinds work that the user has cancelled.
struct Cancelled : std::exception {};

/// Lets another thread watch long work, and cancel it.
class Progress {
public:
    /// For callers that neither watch nor cancel.
    static Progress& unwatched() {
        thread_local Progress progress;
        return progress;
    }

    /// Long work calls this every few milliseconds. Throws Cancelled once cancel() was called.
    void report(double done, double total) {
        if (cancelled_.load(std::memory_order_relaxed)) throw Cancelled();
        fraction_.store(total > 0 ? done / total : 0, std::memory_order_relaxed);
    }

    double fraction() const { return fraction_.load(std::memory_order_relaxed); }
    void cancel() { cancelled_ = true; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace warren
