#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "reading/lines.hpp"
#include "reading/shapes.hpp"
#include "warren/formats/maze_files.hpp"

namespace warren {

/// The start or the goals, and how they were found. No tiles while that is open.
struct End {
    std::vector<Point> tiles;
    Message from;
};

/// What a reader finds in a file, before settle_ends() gives the map its start and goals.
struct RawMaze {
    Map map;
    Message kind;
    End start;
    End goal;
    Message wall;                ///< Where the file had a choice of symbols.
    std::vector<Message> notes;  ///< What was assumed or passed over.
    bool may_be_micromouse = false;
    bool is_own_map = false;  ///< It says all that there is to say, even that it has no goal.
};

struct NotItsKind {};

struct Fault {
    enum class Kind {
        damage,
        too_large,
        suspicion,  ///< It stands only if no later reader finds a maze.
    };

    Message message;
    Kind kind = Kind::damage;
};

/// The user settles it by naming the wall.
struct WallQuestion {
    Message message;
    std::vector<std::string> wall_choices;
};

using Reading = std::variant<NotItsKind, RawMaze, Fault, WallQuestion>;

/// Nothing if all is well.
using Check = std::optional<Fault>;

Fault fault_at(int line, TextId id, const auto&... arguments) {
    return {{"read.at_line"_text, line, Message(id, arguments...)}};
}

inline Fault too_large() {
    return {{"read.too_large"_text, max_side}, Fault::Kind::too_large};
}

struct TextInput {
    std::string_view text;
    std::span<const Line> lines;  ///< As content_lines() gives them.
    const ReadOptions& options;
    Progress& progress;
};

struct PictureInput {
    const Picture& picture;
    const ReadOptions& options;
    Progress& progress;
};

// The tables in open_maze.cpp put the readers in order.
Reading read_own_map(const TextInput& input);
Reading read_moving_ai(const TextInput& input);
Reading read_exported_grid(const TextInput& input);
Reading read_cell_list(const TextInput& input);
Reading read_thin_walls(const TextInput& input);
Reading read_wall_masks(const TextInput& input);
Reading read_symbol_grid(const TextInput& input);
Reading read_own_picture(const PictureInput& input);
Reading read_grid_picture(const PictureInput& input);
Reading read_micromouse_bytes(std::string_view bytes);

struct Sighting {
    Point tile;
    int line = 0;
};

/// Where each marker is, by its symbol in upper case.
using Sightings = std::map<Symbol, std::vector<Sighting>>;

/// Sets the start and the goals, and takes the symbols that marked them out of the sightings.
Check take_markers(RawMaze& raw, Sightings& sightings, const ReadOptions& options);

/// Takes start and goal from the options, else keeps the file's, else goes by the maze's shape.
Check settle_ends(RawMaze& raw, const ReadOptions& options);

/// Whether a grid that marked no start and no goal would be given the map's.
bool has_unmarked_ends(const Map& map);

}  // namespace warren
