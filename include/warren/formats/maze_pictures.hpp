#pragma once

#include <string>

#include "warren/formats/maze_files.hpp"

namespace warren {

inline constexpr int max_svg_side = 4'001;
inline constexpr int max_pictured_cells = 500'000;

/// The bytes of a file. It has no gaps cut in it, and opens again as the same maze.
Result<std::string> maze_png(PictureCodec& codec, const Map& map, const Trail& answer = {},
                             Progress& progress = Progress::unwatched());

/// Refuses a maze with more tiles than a square of max_svg_side.
Result<std::string> maze_svg(const Map& map, const Trail& answer = {},
                             Progress& progress = Progress::unwatched());

/// Writes a game on cells as SVG or PNG, atomically, and refuses any other format, or a maze that
/// spans more than max_pictured_cells. The error names the file.
Status save_cell_picture(FileSystem& files, PictureCodec& codec, const std::string& path,
                         MazeFormat format, const Game& game, bool with_answer,
                         Progress& progress = Progress::unwatched());

}  // namespace warren
