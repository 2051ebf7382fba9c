#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/file_system.hpp"
#include "warren/formats/picture.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// What the user has settled that a file leaves open.
struct ReadOptions {
    std::optional<std::string> wall;
    std::optional<Point> start;
    std::optional<Point> goal;
};

struct OpenedMaze {
    Map map;
    Message summary;  ///< One line: kind, size, wall symbol, and where start and goal came from.
};

struct ReadError {
    Message message;                        ///< The line, where there is one, and the cause.
    std::vector<std::string> wall_choices;  ///< If naming the wall would settle it.
};

using ReadResult = Result<OpenedMaze, ReadError>;

/// Tells the kind of maze from the content of UTF-8 text.
ReadResult read_maze_text(std::string_view text, const ReadOptions& options = {},
                          Progress& progress = Progress::unwatched());

/// From the bytes of a PNG, BMP or GIF file.
ReadResult read_maze_picture(PictureCodec& codec, std::string_view bytes,
                             const ReadOptions& options = {},
                             Progress& progress = Progress::unwatched());

/// Text or picture, whatever the extension. The error names the file.
ReadResult open_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                          const ReadOptions& options = {},
                          Progress& progress = Progress::unwatched());

/// Writes atomically, in the format that the path's extension names. The error names the file.
Status save_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                      const Map& map, bool with_solution,
                      Progress& progress = Progress::unwatched());

/// Moves start or goal. One placed in the outer wall opens it; any other wall is refused.
Status place_endpoints(Map& map, std::optional<Point> start, std::optional<Point> goal);

}  // namespace warren
