#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "warren/base/file_system.hpp"
#include "warren/formats/legend.hpp"
#include "warren/formats/load_game.hpp"
#include "warren/formats/picture.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// Room for the largest maze with a comma and a space after every tile.
inline constexpr std::size_t max_maze_file_bytes = 800'000'000;

enum class MazeFormat : std::uint8_t { maze, map_data, csv, txt, svg, png };

/// In the order of MazeFormat.
inline constexpr std::array<std::string_view, 6> maze_extensions{"maze", "mapdata", "csv",
                                                                 "txt",  "svg",     "png"};

struct PicturePoint {
    Point pixel;
    bool operator==(const PicturePoint&) const = default;
};

/// A start or a goal: a tile, a point of a picture, or a symbol of a text.
using EndChoice = std::variant<Point, PicturePoint, std::string>;

/// What the user has settled that a file leaves open.
struct ReadOptions {
    std::optional<std::string> wall;  ///< One symbol or several; for a picture, "light".
    std::optional<EndChoice> start;
    std::optional<EndChoice> goal;
    std::optional<SymbolUses> legend;  ///< For a grid of symbols, in place of any guess.
};

struct OpenedMaze {
    Map map;
    Message summary;  ///< One line: kind, size, wall symbol, and where start and goal came from.
    std::vector<Message> notes;  ///< What was assumed or passed over. The summary ends with them.

    /// Set only if saving in this format gives the same kind of file and drops none of its text.
    std::optional<MazeFormat> format;

    std::optional<TileLayout> layout;  ///< If it was read from a picture.

    // What it was read from, where that could be read another way.
    std::shared_ptr<const SymbolLegend> legend;
    std::shared_ptr<const Picture> picture;
};

namespace vision {
struct Sight;
}

struct ReadError {
    Message message;                        ///< The line, where there is one, and the cause.
    std::vector<std::string> wall_choices;  ///< If naming the wall would settle it.
    std::vector<std::string> lone_symbols;  ///< Those that stand once, and so could be the ends.
    std::vector<std::array<Point, 2>> end_choices;  ///< If a start and a goal would settle it.

    /// What was seen in a picture that holds a maze, but none of square tiles.
    std::shared_ptr<const vision::Sight> sight;

    // For a screen that asks.
    std::vector<Message> end_sources;  ///< Where each of the end choices comes from.
    std::shared_ptr<const SymbolLegend> legend;
    std::shared_ptr<const Picture> picture;  ///< If it was decoded in colour.
};

using ReadResult = Result<OpenedMaze, ReadError>;

/// Tells the kind of maze from the content of UTF-8 text.
ReadResult read_maze_text(std::string_view text, const ReadOptions& options = {},
                          Progress& progress = Progress::unwatched());

ReadResult read_maze_pixels(const Picture& picture, const ReadOptions& options = {},
                            Progress& progress = Progress::unwatched());

/// From the bytes of a file.
ReadResult read_maze_picture(PictureCodec& codec, std::string_view bytes,
                             const ReadOptions& options = {},
                             Progress& progress = Progress::unwatched());

/// Whether a file that begins with these bytes is one for the image codecs, and no text.
bool may_be_picture(std::string_view start);

/// Text or picture, whatever the extension. The error names the file.
ReadResult open_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                          const ReadOptions& options = {},
                          Progress& progress = Progress::unwatched());

/// By the path's extension, in any letter case. The error lists the extensions.
Result<MazeFormat> maze_format_for(std::string_view path);

constexpr bool holds_title(MazeFormat format) {
    return format == MazeFormat::maze || format == MazeFormat::svg;
}

/// A sentence on what the format cannot hold of the map. Empty if it holds everything.
Message left_out_of(MazeFormat format, const Map& map);

/// What a file of any format but a picture holds. A solution that is drawn in reads back as floor.
std::string maze_text(const Map& map, MazeFormat format, const Trail& solution = {},
                      Progress& progress = Progress::unwatched());

/// Writes atomically. The error names the file.
Status save_maze_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                      MazeFormat format, const Map& map, const Trail& solution = {},
                      Progress& progress = Progress::unwatched());

/// Moves start or goal. One placed in the outer wall opens it; any other wall is refused.
Status place_endpoints(Map& map, std::optional<Point> start, std::optional<Point> goal);

}  // namespace warren
