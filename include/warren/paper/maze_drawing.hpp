#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "warren/maze/network.hpp"
#include "warren/paper/drawing.hpp"
#include "warren/rules/map.hpp"

namespace warren {

enum class LineWeight : std::uint8_t { fine, normal, bold };

inline constexpr std::array<std::string_view, 3> line_weight_names{"fine", "normal", "bold"};

/// A maze of any kind as lines and arcs, in units of its cells or tiles.
struct MazeLines {
    /// Where the rabbit or a carrot is drawn: outside its gap, or else in its cell.
    struct End {
        Place centre;
        double width = 1;
        bool is_inside = false;
    };

    Bounds bounds;         ///< With the rabbit and the carrots.
    double corridor = 1;   ///< From the middle of one wall to the middle of the next.
    double thickness = 0;  ///< Of the walls, if they are more than lines.
    SharedContours walls;
    SharedContours rim =
        share({});                ///< Those of the walls that trace a figure, and are drawn bolder.
    std::vector<Imprint> ground;  ///< Lies beneath all else. Its pens are in units too.
    SharedContours answer;
    std::vector<End> ends;  ///< The start, and then each goal.
};

/// The answer holds both ends of the route, or is empty.
MazeLines lines_of(const NetworkMaze& maze, std::span<const CellId> answer = {});
MazeLines lines_of(const Map& map, std::span<const Point> answer = {});

/// The millimetres that a unit of the maze takes in that room.
double scale_in(const MazeLines& maze, Bounds room);

/// Draws the maze, with its rabbit and carrot, as large as fits in the room.
void draw_maze(PaperDrawing& drawing, const MazeLines& maze, Bounds room, LineWeight weight,
               bool with_answer);

/// The maze by itself, with its answer if it has one, for an SVG or a PNG. Corridors are at least
/// 2 mm wide, so a fine maze makes a large drawing.
PaperDrawing drawing_of(const MazeLines& maze, LineWeight weight = LineWeight::normal);

/// 0xRRGGBB. Warren knows its own pictures by these.
struct MazeColours {
    std::uint32_t wall = 0x1C2B22;
    std::uint32_t route = 0xF29A4A;
    std::uint32_t start = 0x7CCB7F;
    std::uint32_t goal = 0xFF8674;
};

/// For the PNG of a square maze, which Warren can open again: a millimetre a tile, no gaps, and
/// the marks by whose colours the reader knows the ends. Render a multiple of 4 pixels a tile.
PaperDrawing closed_drawing_of(const Map& map, std::span<const Point> answer = {});

}  // namespace warren
