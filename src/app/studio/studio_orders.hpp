#pragma once

#include "shell/stage.hpp"

namespace warren {

/// What an order to make, watch, rearrange or print a maze would do; empty for any other, and for
/// one that makes no sense of the game in play.
Action studio_action(Stage& stage, Order order);

}  // namespace warren
