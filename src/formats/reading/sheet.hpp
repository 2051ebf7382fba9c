#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "reading/reader.hpp"

// A grid of symbols is read in the steps that this file lists, from the top down.
namespace warren {

/// As a count of blank lines, it parts two rows for good.
inline constexpr int unbridgeable_gap = 1'000'000;

/// A habit of the whole file shows in this share of its rows, since some may be damaged or titles.
inline constexpr double habit_share = 2.0 / 3;

/// A piece of text that may be a row of the maze.
struct Row {
    Line line;
    int blanks_before = 0;
    Symbols cells;
    bool separated = false;  ///< Whether commas or the like stood between the cells.
};

/// The lists and strings of source code or JSON, without the rest.
std::vector<Row> rows_in_source(std::string_view text, Progress& progress);

/// Gives each row its cells, and leaves out blank lines and comments.
std::vector<Row> split_into_cells(std::vector<Row> rows, Progress& progress);

/// The rows that make up a maze, with a symbol for each tile.
struct Sheet {
    std::vector<Row> rows;
    Symbols common;  ///< The symbols that most tiles have.
    int width = 0;
    std::vector<Line> captions;  ///< The lines of numbers around it, those above first.
    std::vector<Message> notes;
    Check fault;            ///< Why no maze could be picked out, if it is not that there is none.
    bool exported = false;  ///< Warren wrote it, so every marker is one.

    Size size() const { return {width, static_cast<int>(rows.size())}; }
    Symbol at(Point p) const {
        const Symbols& cells = rows[p.y].cells;
        return p.x < std::ssize(cells) ? cells[p.x] : u' ';
    }
    bool is_binary() const { return is_one_of(u'0', common) && is_one_of(u'1', common); }
    TextId kind() const { return is_binary() ? "kind.digits"_text : "kind.characters"_text; }
};

/// Picks the maze out from among titles, headers and prose. No rows if there is none.
Sheet find_sheet(std::vector<Row> rows, Progress& progress);

/// The width of the rows that hold the most cells between them.
std::size_t usual_width(std::span<const Row> rows);

/// Removes the spaces that are only layout, sets the width, and takes any size out of the captions.
Check square_up(Sheet& sheet, Progress& progress);

/// Decides which symbols are wall, floor and markers. The stated wall is 0 if the file has none.
Reading interpret(const Sheet& sheet, Symbol stated_wall, const TextInput& input);

/// Goes by the user's legend or else interprets, takes any stated ends, and adds the legend.
Reading read_sheet(const Sheet& sheet, Symbol stated_wall, const TextInput& input);

}  // namespace warren
