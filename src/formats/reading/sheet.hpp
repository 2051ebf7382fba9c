#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "reading/raw_maze.hpp"

namespace warren {

/// As a count of blank lines, it parts two rows for good.
inline constexpr int unbridgeable_gap = 1'000'000;

/// A piece of text that may be a row of the maze.
struct RowText {
    Line line;
    int blanks_before = 0;
};

/// The lists and strings of source code or JSON, without the rest.
std::vector<RowText> rows_in_source(std::string_view text, Progress& progress);

struct SymbolRow {
    Symbols cells;
    Line line;
    int blanks_before = 0;
    bool separated = false;  ///< Whether commas or the like stood between the cells.
};

/// Leaves out blank lines and comments.
std::vector<SymbolRow> split_into_cells(std::span<const RowText> texts, Progress& progress);

/// The rows that make up a maze, with a symbol for each tile.
struct Sheet {
    std::vector<SymbolRow> rows;
    Symbols common;  ///< The symbols that most tiles have.
    int width = 0;
    std::vector<Line> captions;  ///< The lines of numbers around it, those above first.
    std::vector<Message> notes;
    bool exported = false;  ///< Warren wrote it, so every marker is one.

    Size size() const { return {width, static_cast<int>(rows.size())}; }
    Symbol at(Point p) const {
        const Symbols& cells = rows[p.y].cells;
        return p.x < std::ssize(cells) ? cells[p.x] : u' ';
    }
    bool is_binary() const {
        return common.find('0') != Symbols::npos && common.find('1') != Symbols::npos;
    }
};

/// Picks the maze out from among titles, headers and prose. No rows if there is none.
Result<Sheet> find_sheet(std::vector<SymbolRow> rows, Progress& progress);

/// Removes the spaces that are only layout, sets the width, and checks it against any header.
Status square_up(Sheet& sheet, Progress& progress);

/// Decides which symbols are wall, floor and markers. A wall that the file states may be absent.
RawResult interpret(const Sheet& sheet, const ReadOptions& options, Symbol stated_wall,
                    Progress& progress);

}  // namespace warren
