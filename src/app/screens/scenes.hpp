#pragma once

#include "screens/vignette.hpp"

namespace warren {

// The pictures of the menus and the help.

/// The game's name in hedges, over an open garden.
Scene title_scene();

Scene mode_scene(Mode mode);
Scene daily_scene();
Scene custom_scene();
Scene editor_scene();
Scene files_scene();

/// A campaign map as it stands before the first move.
Scene campaign_scene(int level);

}  // namespace warren
