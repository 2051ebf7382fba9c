#pragma once

#include "drawing/scene.hpp"

namespace warren {

// The pictures of the menus and the help.

/// The game's name in hedges, over an open garden.
Scene title_scene();

Scene daily_scene();
Scene custom_scene();
Scene editor_scene();
Scene files_scene();

}  // namespace warren
