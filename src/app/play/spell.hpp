#pragma once

#include "warren/app/events.hpp"

namespace warren {

/// A stretch of time in which one thing happens.
struct Spell {
    Millis start = 0;
    Millis length = 0;

    Millis end() const { return start + length; }
    bool holds(Millis now) const { return now >= start && now < end(); }
    /// From 0 before it to 1 after it.
    double share(Millis now) const {
        if (now >= end()) return 1;
        return now <= start ? 0 : static_cast<double>(now - start) / static_cast<double>(length);
    }
};

}  // namespace warren
