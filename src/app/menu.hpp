#pragma once

#include <vector>

#include "shell/stage.hpp"

namespace warren {

/// The menu bar as it stands now. Its top level is the same at all times.
std::vector<MenuItem> build_menu(Stage& stage);

}  // namespace warren
