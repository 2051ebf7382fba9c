#pragma once

#include <span>
#include <vector>

#include "reading/reader.hpp"
#include "warren/vision/sight.hpp"

namespace warren {

/// The marks that were seen and, if they make no pair, the cells that hold ink which the tiles do
/// not explain.
std::vector<vision::Mark> marks_in_cells(const RawMaze& raw, const vision::Sight& sight);

/// Gives a maze that was fitted to a picture the ends that the user points at, or else those that
/// the marks show. `arrows` are the gaps that two marks outside it point at.
/// Asks where marks that make no pair would be passed over for the corners.
std::optional<Doubt> take_picture_ends(RawMaze& raw, const ReadOptions& options,
                                       std::vector<vision::Mark> marks = {},
                                       std::span<const Point> arrows = {});

}  // namespace warren
