#pragma once

#include "reading/reader.hpp"
#include "warren/vision/sight.hpp"

namespace warren {

/// Whether what was seen in a picture speaks against the tiles that were fitted to it. Blur and
/// compression can make wrong tiles fit. An exact drawing is doubted only if its tiles give no
/// route, or one round the outside of the maze.
bool is_gainsaid(const RawMaze& tiles, const vision::Sight& sight, const PictureInput& input);

}  // namespace warren
