#pragma once

#include "options.hpp"
#include "warren/cli/cli.hpp"

namespace warren {

/// Refuses the flags that a maze of cells has no use for.
Status check_shaped_flags(const Options& options);

/// For options that want cells. It reads the picture, or sets the word in type.
Result<Setup> shaped_setup_from_flags(const Options& options, Shell& shell);

}  // namespace warren
