#pragma once

#include "drawing/scene.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

// The pictures of the menus and the help.

/// The game's name in hedges, over an open garden.
Scene title_scene();

Scene daily_scene();
Scene custom_scene();
Scene editor_scene();
Scene files_scene();

/// The recipe must be one that can be made.
Scene cell_scene(const CellRecipe& recipe);
Scene figure_scene();

}  // namespace warren
