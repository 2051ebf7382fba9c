#pragma once

#include "warren/base/strings.hpp"
#include "warren/rules/modes.hpp"

namespace warren {

/// Everything but the mode. A setup may come from a damaged file, and the games trust what passes.
Status check_setup_fields(const Setup& setup, const ModeRules& rules);

}  // namespace warren
