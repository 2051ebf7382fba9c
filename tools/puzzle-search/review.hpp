#pragma once

#include <map>
#include <string>
#include <vector>

#include "puzzle/sketch.hpp"
#include "puzzle/survey.hpp"

namespace warren {

/// Counts, by name, of what a best win holds and of how badly the obvious way does.
std::map<std::string, int> traits_of(const Map& map, const Puzzle& puzzle,
                                     const PuzzleSurvey& survey);

/// The traits, each times the weight that the sketch gives it.
int weighed_traits(const Sketch& sketch, const std::map<std::string, int>& traits);

/// The pieces that leave the par as it is, but for ice and water, which also draw the place.
std::vector<Point> idle_loose_pieces(const Map& map, int par);

/// The board, its figures, a best win and the obvious way, for a designer to read.
std::string review_of(const Map& map);

}  // namespace warren
