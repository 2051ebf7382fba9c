#include <algorithm>
#include <array>

#include "reading/raw_maze.hpp"
#include "warren/base/strings.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

struct ListedCell {
    Point place;                ///< From 0, with y as the file counts it.
    std::array<bool, 4> walls;  ///< In the order of Direction.
    int line;
};

/// The way of a list: mms's, unless a header line says that it is pyamaze's.
struct ListStyle {
    bool is_pyamaze = false;
    std::string sides = "nesw";
};

struct CellList {
    ListStyle style;
    std::vector<ListedCell> cells;
    Size size;
    std::optional<Line> stray_line;  ///< The first among the cells that is none.
};

/// The sides are empty if the header has other columns, or the cell is not the first.
std::optional<ListStyle> pyamaze_style(std::string_view line) {
    std::string names = lower_case(line.substr(0, 80));
    std::erase_if(names, [](char c) { return is_one_of(c, " \""); });
    std::ranges::replace_if(
        names, [](char c) { return is_one_of(c, ";\t"); }, ',');
    std::vector<std::string_view> columns = split(names, ',');
    std::erase(columns, "");
    std::string sides;
    for (const std::string_view column : columns) {
        if (column.size() == 1 && is_one_of(column[0], "ewns")) sides += column;
    }
    if (std::ranges::count(columns, "cell") == 0 || sides.size() < 3) return std::nullopt;
    const bool is_whole = columns.size() == 5 && columns[0] == "cell" &&
                          std::ranges::is_permutation(sides, std::string_view("ewns"));
    return ListStyle{true, is_whole ? sides : ""};
}

Point place_in(const std::vector<int>& n, const ListStyle& style) {
    return style.is_pyamaze ? Point{n[1] - 1, n[0] - 1} : Point{n[0], n[1]};
}

std::optional<ListedCell> listed_cell(Line line, const ListStyle& style) {
    const std::vector<int> n = numbers_in(line.text);
    if (n.size() != 6 || style.sides.empty() || (style.is_pyamaze && (n[0] == 0 || n[1] == 0)))
        return std::nullopt;
    ListedCell cell{place_in(n, style), {}, line.number};
    for (std::size_t i = 0; i < 4; ++i) {
        if (n[i + 2] > 1) return std::nullopt;
        cell.walls[std::string_view("nwse").find(style.sides[i])] =
            (n[i + 2] == 1) != style.is_pyamaze;
    }
    return cell;
}

CellList list_in(std::string_view text, Progress& progress) {
    CellList list;
    Ticker ticker(progress, text.size());
    LineReader lines(text);
    int others = 0;
    for (auto line = lines.next(); line && others <= most_lines_above; line = lines.next()) {
        ticker.tick(text.size() - lines.rest().size());
        if (const auto cell = listed_cell(*line, list.style)) {
            list.cells.push_back(*cell);
            list.size.width = std::max(list.size.width, std::min(cell->place.x, max_side) + 1);
            list.size.height = std::max(list.size.height, std::min(cell->place.y, max_side) + 1);
        } else if (line->text.find_first_not_of(" \t,;") != std::string_view::npos) {
            ++others;
            const bool has_begun = list.style.is_pyamaze || !list.cells.empty();
            if (!has_begun) list.style = pyamaze_style(line->text).value_or(list.style);
            if (has_begun && !list.stray_line) list.stray_line = line;
        }
    }
    return list;
}

Status check_every_cell_once(const CellList& list) {
    const auto index_of = [&](Point p) { return std::size_t{1} * p.y * list.size.width + p.x; };
    // With more places than cells, one of the first places is missing.
    std::vector<bool> listed(std::min(list.size.area(), list.cells.size() + 1));
    for (const ListedCell& cell : list.cells) {
        if (index_of(cell.place) >= listed.size()) continue;
        if (listed[index_of(cell.place)]) return fail_at(cell.line, "cells.repeated"_text);
        listed[index_of(cell.place)] = true;
    }
    const auto missing = std::find(listed.begin(), listed.end(), false) - listed.begin();
    if (missing == std::ssize(listed)) return {};
    if (list.stray_line) return fail_at(list.stray_line->number, "cells.bad_line"_text);
    const auto x = missing % list.size.width;
    const auto y = missing / list.size.width;
    return list.style.is_pyamaze ? fail("cells.missing"_text, y + 1, x + 1)
                                 : fail("cells.missing"_text, x, y);
}

/// A list that is cut off in the first cell of a column looks whole without that column.
Status account_for_stray_line(const CellList& list, RawMaze& raw) {
    if (!list.stray_line) return {};
    const auto [text, number] = *list.stray_line;
    const std::vector<int> n = numbers_in(text);
    if (n.size() > 2 && *std::max_element(n.begin() + 2, n.end()) <= 1 &&
        !list.size.contains(place_in(n, list.style))) {
        return fail_at(number, "cells.bad_line"_text);
    }
    if (!n.empty()) raw.notes.emplace_back("note.numbers"_text, number);
    return {};
}

RawResult raw_maze_from(const CellList& list, Progress& progress) {
    const Size size{2 * list.size.width + 1, 2 * list.size.height + 1};
    if (size.width > max_side || size.height > max_side) return fail_too_large();
    if (const Status whole = check_every_cell_once(list); !whole) return whole.failure();
    const bool is_pyamaze = list.style.is_pyamaze;
    const auto tile_of = [&](Point p) {
        return Point{2 * p.x + 1, is_pyamaze ? 2 * p.y + 1 : size.height - 2 - 2 * p.y};
    };

    RawMaze raw{.grid = Grid(size, Tile::wall),
                .kind = is_pyamaze ? "kind.pyamaze"_text : "kind.mms"_text,
                .may_be_micromouse = !is_pyamaze};
    if (const Status sound = account_for_stray_line(list, raw); !sound) return sound.failure();
    Ticker ticker(progress, list.cells.size());
    for (const ListedCell& cell : list.cells) {
        ticker.tick();
        const Point tile = tile_of(cell.place);
        raw.grid.set(tile, Tile::floor);
        for (const Direction side : all_directions) {
            const bool is_wall = cell.walls[static_cast<std::size_t>(side)];
            const Point between = neighbour(tile, side);
            const bool decided = raw.grid.is_floor(neighbour(between, side));
            if (decided && raw.grid.is_wall(between) != is_wall) {
                return fail_at(cell.line, "cells.disagree"_text);
            }
            raw.grid.set(between, is_wall ? Tile::wall : Tile::floor);
        }
    }
    return raw;
}

}  // namespace

Attempt read_cell_list(std::string_view text, Progress& progress) {
    const CellList list = list_in(text, progress);
    if (!list.style.is_pyamaze && list.cells.size() < 4) return std::nullopt;
    if (list.style.sides.empty()) return fail("cells.header"_text);
    if (list.cells.empty() && list.stray_line)
        return fail_at(list.stray_line->number, "cells.bad_line"_text);
    if (list.cells.empty()) return fail("cells.none"_text);
    RawResult raw = raw_maze_from(list, progress);
    if (raw || list.style.is_pyamaze) return raw;

    // Six digits a line may as well be a grid, or a grid with line numbers.
    const bool is_no_grid = std::max(list.size.width, list.size.height) > 4 &&
                            list.cells[0].place == Point{} &&
                            manhattan_distance(list.cells[1].place, {}) == 1 &&
                            list.size.width < std::ssize(list.cells);
    if (is_no_grid || list.cells.size() > max_side) return raw;
    return std::nullopt;
}

Attempt read_micromouse_bytes(std::string_view bytes) {
    if (bytes.size() != 16 * 16 && bytes.size() != 32 * 32) return std::nullopt;
    const int side = bytes.size() == 16 * 16 ? 16 : 32;
    CellList list{.size = {side, side}};
    for (int i = 0; i < side * side; ++i) {
        const auto bits = static_cast<unsigned char>(bytes[i]);
        if (bits > 15) return std::nullopt;
        const auto has = [&](int bit) { return (bits & bit) != 0; };
        list.cells.push_back({{i / side, i % side}, {has(1), has(8), has(4), has(2)}, 0});
    }
    RawResult raw = raw_maze_from(list, Progress::unwatched());
    if (!raw || raw->grid.is_floor({0, 1})) return std::nullopt;
    raw->kind = "kind.maz"_text;
    return raw;
}

}  // namespace warren
