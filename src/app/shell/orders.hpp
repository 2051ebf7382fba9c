#pragma once

#include "shell/stage.hpp"

namespace warren {

/// What the order would do now; empty if it is not available. The menu, the keys and the buttons
/// all ask this, so they never disagree.
Action action_of(Stage& stage, Order order);

void obey(Stage& stage, Order order);

}  // namespace warren
