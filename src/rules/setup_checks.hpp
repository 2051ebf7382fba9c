#pragma once

#include <cstddef>

#include "warren/rules/modes.hpp"

namespace warren {

/// Whether a table with a line for each enumerator has one for this value.
template <typename Enum, typename Table>
bool is_listed(Enum value, const Table& table) {
    return static_cast<std::size_t>(value) < table.size();
}

/// Everything but the mode. A setup may come from a damaged file, and the games trust what passes.
Status check_setup_fields(const Setup& setup, const ModeRules& rules);

}  // namespace warren
