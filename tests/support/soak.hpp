#pragma once

#include <cstdlib>

namespace warren::testing {

/// How often a long test repeats: a seeded sample, or the full count under `tools/soak`.
inline int repeats(int sample, int full) {
    return std::getenv("WARREN_SOAK") != nullptr ? full : sample;
}

}  // namespace warren::testing
