#pragma once

#include <functional>

#include "editor/document.hpp"
#include "editor/map_reviewer.hpp"
#include "ui/ui.hpp"

namespace warren {

/// Asks for a game, a size and what to start from, and gives `use` the map.
void ask_for_new_map(Ui& ui, std::uint32_t seed, std::function<void(const Map&)> use);

/// The map's title, game, size and rules. Changes show at once with their verdict, and are one
/// step.
void open_map_settings(Ui& ui, MapDocument& document, MapReviewer& reviewer);

}  // namespace warren
