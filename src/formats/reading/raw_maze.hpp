#pragma once

#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "reading/lines.hpp"
#include "reading/shapes.hpp"
#include "reading/symbols.hpp"
#include "warren/formats/maze_files.hpp"

namespace warren {

/// What a reader finds in a file, before the rules for start and goal fill the gaps.
struct RawMaze {
    Grid grid;
    Message kind;
    Message wall;                ///< Where the file had a choice of symbols.
    std::vector<Message> notes;  ///< What was assumed or passed over.
    bool may_be_micromouse = false;

    std::optional<Point> start;
    std::vector<Point> goals;
    Message start_from;
    Message goal_from;
};

using RawResult = Result<RawMaze, ReadError>;

/// A reader gives nothing for a file that is not of its kind.
using Attempt = std::optional<RawResult>;

Attempt read_moving_ai(std::string_view text, Progress& progress);
Attempt read_cell_list(std::string_view text, Progress& progress);
Attempt read_micromouse_bytes(std::string_view bytes);
Attempt read_wall_masks(std::span<const Line> lines, Progress& progress);
Attempt read_exported_grid(std::string_view text, const ReadOptions& options, Progress& progress);
Attempt read_thin_walls(std::span<const Line> lines, const ReadOptions& options,
                        Progress& progress);
RawResult read_symbol_grid(std::string_view text, std::span<const Line> lines,
                           const ReadOptions& options, Progress& progress);
RawResult read_picture(const Picture& picture, const ReadOptions& options, Progress& progress);

struct Sighting {
    Point tile;
    int line = 0;
};

/// Where each marker is, by its symbol in upper case.
using Sightings = std::map<Symbol, std::vector<Sighting>>;

/// Sets start and goals, and returns the symbols that marked them.
Result<Symbols> take_markers(RawMaze& raw, const Sightings& sightings, const ReadOptions& options);

struct Endpoints {
    Point start;
    std::vector<Point> goals;
    Message start_from;
    Message goal_from;
};

/// Where a maze that marks nothing starts and ends. Nothing if it has no floor.
std::optional<Endpoints> unmarked_endpoints(const Grid& grid, bool may_be_micromouse = false);

/// Takes start and goal from the options, else keeps the file's, else goes by the maze's shape.
Status settle_endpoints(RawMaze& raw, const ReadOptions& options);

}  // namespace warren
