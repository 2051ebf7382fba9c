#pragma once

#include <functional>

#include "editor/appraisal.hpp"
#include "editor/document.hpp"
#include "shell/stage.hpp"

namespace warren {

/// Asks for a game, a size and what to start from, and gives `use` the map.
void ask_for_new_map(Stage& stage, std::function<void(const Map&)> use);

/// The map's title, game, size and rules. Changes show at once with their verdict, and are one
/// step.
void open_map_settings(Stage& stage, MapDocument& document, Appraiser& appraiser);

}  // namespace warren
