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
    bool is_chosen = false;  ///< The user gave it, as a symbol or a point of a picture.
};

/// What a reader finds in a file, before settle_ends() gives the map its start and goals.
struct RawMaze {
    Map map;
    Message kind;
    End start;
    End goal;
    Message wall;                ///< Where the file had a choice of symbols.
    std::vector<Message> notes;  ///< What was assumed or passed over.
    std::optional<TileLayout> layout;
    std::shared_ptr<const SymbolLegend> legend;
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

/// The user settles it by naming the wall, the ends, or both.
using Doubt = ReadError;

using Reading = std::variant<NotItsKind, RawMaze, Fault, Doubt>;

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
Reading read_any_picture(const PictureInput& input);
Reading read_micromouse_bytes(std::string_view bytes);

struct Sighting {
    Point tile;
    int line = 0;
};

/// Where each symbol is that may mark an end. A usual marker is listed in upper case.
using Sightings = std::map<Symbol, std::vector<Sighting>>;

inline Symbol sighting_key(Symbol symbol) {
    return is_marker(symbol) ? upper_case(symbol) : symbol;
}

/// The end, if the user gave it in that form.
template <typename Form>
std::optional<Form> given_as(const std::optional<EndChoice>& end) {
    const Form* const value = end ? std::get_if<Form>(&*end) : nullptr;
    return value ? std::optional(*value) : std::nullopt;
}

/// The one symbol that the user gave for an end.
std::optional<Symbol> symbol_given(const std::optional<EndChoice>& end);

/// Sets the start and the goals, and takes the symbols that marked them out of the sightings.
Check take_markers(RawMaze& raw, Sightings& sightings, const ReadOptions& options);

/// Whether coordinates count every tile, or only the cells between thin walls.
enum class Counting { tiles, cells };

/// Gives a maze that marks no ends those that its text states, by a label or as bare `numbers`.
Reading with_stated_ends(Reading reading, const TextInput& input, Counting counting,
                         std::span<const Line> numbers = {});

/// The gaps in the outer wall, in reading order.
std::vector<std::vector<Point>> openings_of(const Grid& grid);

/// Takes start and goal from the options, else keeps the file's, else goes by the maze's shape.
Check settle_ends(RawMaze& raw, const ReadOptions& options);

/// Whether a grid that marked no start and no goal would be given the map's.
bool has_unmarked_ends(const Map& map);

}  // namespace warren
