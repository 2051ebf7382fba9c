#pragma once

#include <string>
#include <vector>

#include "warren/app/printer.hpp"
#include "warren/rules/map.hpp"

namespace warren {

/// What is printed on a maze's page besides the maze.
struct Worksheet {
    Message title;
    Message number;  ///< At the top right.
    Message code;    ///< At the bottom right.
    std::vector<Point> route;
    Language language = Language::english;
};

/// Refuses a maze whose tiles would be under half a millimetre wide on that paper.
Status check_fits(Size maze, const Paper& paper);

/// Whether the walls lie between cells at odd coordinates, and so can be drawn as thin lines.
bool is_on_lattice(const Grid& grid);

/// The maze must have passed check_fits.
PrintedPage lay_out(const Map& map, const Worksheet& sheet, const Paper& paper);

}  // namespace warren
