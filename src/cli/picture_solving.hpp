#pragma once

#include <span>
#include <vector>

#include "commands.hpp"
#include "game_source.hpp"

namespace warren {

/// `solve` on a picture that no square grid fits. What Warren is unsure of is an error that asks.
Ending solve_sight(const GameSource& source, const Options& options, Shell& shell, Output& output);

/// The middles of the tiles where a trail begins, turns and ends.
std::vector<Point> pixels_of_trail(const Trail& trail, const TileLayout& layout);

/// Writes the user's picture, with the route on it, where `-o` says.
Status draw_if_asked(std::span<const Point> route, double corridor, const Options& options,
                     Shell& shell);

}  // namespace warren
