#pragma once

#include <cstddef>

#include "warren/base/progress.hpp"

namespace warren {

/// Lets an inner loop report progress cheaply, by passing on only one tick in many thousands.
class Ticker {
public:
    Ticker(Progress& progress, std::size_t total) : progress_(progress), total_(total) {}

    void tick(std::size_t done) {
        if (ticks_++ % period != 0) return;
        progress_.report(static_cast<double>(done), static_cast<double>(total_));
    }

    /// For work that is done after `total` ticks.
    void tick() { tick(ticks_); }

private:
    static constexpr std::size_t period = 1 << 15;

    Progress& progress_;
    std::size_t total_;
    std::size_t ticks_ = 0;
};

}  // namespace warren
