#pragma once

#include <cstddef>

namespace warren::testing {

/// How often this program has called operator new.
std::size_t allocations();

}  // namespace warren::testing
