#pragma once

#include <cstdint>

namespace warren {

/// All sound is one channel of these.
using Sample = std::int16_t;

inline constexpr int samples_per_second = 44'100;

constexpr int samples_in(int milliseconds) {
    return static_cast<int>(std::int64_t{milliseconds} * samples_per_second / 1000);
}

}  // namespace warren
