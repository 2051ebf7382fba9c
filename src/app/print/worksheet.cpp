#include "print/worksheet.hpp"

#include <algorithm>
#include <cmath>

namespace warren {
namespace {

// In millimetres.
constexpr double page_margin = 8;
constexpr double heading_height = 16;
constexpr double footing_height = 13;
constexpr double finest_tile = 0.5;
constexpr double coarsest_tile = 14;

/// Turns millimetres into the paper's dots, which may be wider than they are tall.
struct PaperScale {
    const Paper& paper;

    double across(double length) const { return length * paper.dots_per_inch.width / 25.4; }
    double down(double length) const { return length * paper.dots_per_inch.height / 25.4; }
    Size square(double side) const {
        const auto whole = [](double dots) {
            return std::max(static_cast<int>(std::lround(dots)), 1);
        };
        return {whole(across(side)), whole(down(side))};
    }
};

struct PageParts {
    Rect heading;
    Rect maze;
    Rect footing;
};

PageParts parts_of_page(const PaperScale& scale) {
    const Size margin = scale.square(page_margin);
    Rect room = Rect::at({}, scale.paper.dots).inset(margin.width, margin.height);
    const Rect heading = room.cut_top(scale.square(heading_height).height);
    const Rect footing = room.cut_bottom(scale.square(footing_height).height);
    return {heading, room, footing};
}

/// The most tiles that the paper holds. A tile needs two dots to be both wall and gap.
Size most_tiles_on(const PaperScale& scale) {
    const Rect room = parts_of_page(scale).maze;
    const double finest = std::max({finest_tile, 2 / scale.across(1), 2 / scale.down(1)});
    return {std::max(static_cast<int>(room.width / scale.across(finest)), 0),
            std::max(static_cast<int>(room.height / scale.down(finest)), 0)};
}

/// Where the tiles lie along one side of the page, in dots.
struct TileRuler {
    double first = 0;
    double pitch = 0;
    int line = 0;  ///< If not 0, the even tiles are this thin and the odd ones take the rest.

    int middle(int tile) const { return static_cast<int>(first + (tile + 0.5) * pitch); }
    int edge(int tile) const {
        if (line == 0) return static_cast<int>(first + tile * pitch);
        return middle(tile - tile % 2) - line / 2 + tile % 2 * line;
    }
};

/// A maze's place on a page.
struct MazePlate {
    TileRuler across;
    TileRuler down;
    double corridor = 0;  ///< In millimetres.

    bool in_lines() const { return across.line != 0; }
    Point middle_of(Point tile) const { return {across.middle(tile.x), down.middle(tile.y)}; }
    Rect area_of(Point first, Point last) const {
        const Point corner{across.edge(first.x), down.edge(first.y)};
        return Rect::at(corner,
                        {across.edge(last.x + 1) - corner.x, down.edge(last.y + 1) - corner.y});
    }
};

MazePlate plate_for(const Grid& grid, Rect room, const PaperScale& scale) {
    const double tile = std::min({room.width / scale.across(grid.width()),
                                  room.height / scale.down(grid.height()), coarsest_tile});
    const double thickness = std::clamp(tile * 0.2, 0.18, 0.9);
    const bool thin = is_on_lattice(grid);
    const Size line = thin ? scale.square(thickness) : Size{};
    return {{room.x + (room.width - scale.across(tile * grid.width())) / 2, scale.across(tile),
             line.width},
            {room.y + (room.height - scale.down(tile * grid.height())) / 2, scale.down(tile),
             line.height},
            thin ? 2 * tile - thickness : tile};
}

/// Each wall is one block from end to end, across and again down, so that no seam can show.
void print_walls(PrintedPage& page, const Grid& grid, const MazePlate& plate) {
    const auto is_hedge = [&](Point tile) { return grid.contains(tile) && grid.is_wall(tile); };
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Point first{x, y};
            if (!is_hedge(first)) continue;
            bool alone = true;
            for (const Point way : {Point{1, 0}, Point{0, 1}}) {
                const bool begins = !is_hedge(first - way);
                Point last = first;
                while (begins && is_hedge(last + way)) last = last + way;
                if (last != first) page.blocks.push_back({plate.area_of(first, last)});
                alone = alone && begins && last == first;
            }
            if (alone) page.blocks.push_back({plate.area_of(first, first)});
        }
    }
}

/// Shows where a map ends that has no outer wall.
void print_edge(PrintedPage& page, Size tiles, const MazePlate& plate, const PaperScale& scale) {
    const Size line = scale.square(0.3);
    Rect rest =
        plate.area_of({}, {tiles.width - 1, tiles.height - 1}).inset(-line.width, -line.height);
    for (const Rect side : {rest.cut_top(line.height), rest.cut_bottom(line.height),
                            rest.cut_left(line.width), rest.cut_right(line.width)}) {
        page.blocks.push_back({side, PrintedPage::Ink::grey});
    }
}

void print_route(PrintedPage& page, const std::vector<Point>& route, const MazePlate& plate,
                 const PaperScale& scale) {
    const Size pen = scale.square(std::min(plate.corridor * 0.45, 3.0));
    for (std::size_t from = 0, to = 1; to < route.size(); ++to) {
        const bool goes_on =
            to + 1 < route.size() && route[to + 1] - route[to] == route[to] - route[to - 1];
        if (goes_on) continue;
        const auto [low, high] =
            std::minmax({plate.middle_of(route[from]), plate.middle_of(route[to])});
        const Size extent{high.x - low.x + pen.width, high.y - low.y + pen.height};
        page.blocks.push_back(
            {Rect::at(Rect::around(low, pen).corner(), extent), PrintedPage::Ink::grey});
        from = to;
    }
}

/// The start is a disc and the goal a target.
void print_mark(PrintedPage& page, Point centre, double width, bool is_goal,
                const PaperScale& scale) {
    page.ovals.push_back({Rect::around(centre, scale.square(width))});
    if (!is_goal) return;
    page.ovals.push_back(
        {Rect::around(centre, scale.square(width * 0.74)), PrintedPage::Ink::white});
    page.ovals.push_back({Rect::around(centre, scale.square(width * 0.36))});
}

void print_ends(PrintedPage& page, const Map& map, const MazePlate& plate,
                const PaperScale& scale) {
    const double width = std::min(plate.corridor * 0.78, 10.0);
    const bool hard_to_find = width < (plate.in_lines() ? 2 : 6);
    const auto print_end = [&](Point tile, bool is_goal) {
        print_mark(page, plate.middle_of(tile), width, is_goal, scale);
        if (!hard_to_find) return;
        // A larger mark would hide walls, so a patch beneath them leads the eye there.
        const Size patch = scale.square(std::max(3 * plate.corridor, 6.0));
        page.blocks.push_back({Rect::around(plate.middle_of(tile), patch), PrintedPage::Ink::pale});
    };
    print_end(map.start, false);
    for (const Point goal : map.goals) print_end(goal, true);
}

void print_captions(PrintedPage& page, const Worksheet& sheet, PageParts parts,
                    const PaperScale& scale) {
    using Side = PrintedPage::Side;
    const auto write = [&](Rect area, const Message& words, double height, bool bold, Side side) {
        if (words.empty() || area.empty()) return;
        const Font font{scale.square(height).height, bold, sheet.language};
        page.words.push_back({area, words.in(sheet.language), font, side});
    };
    Rect heading = parts.heading.cut_top(scale.square(11).height);
    if (!sheet.number.empty()) {
        write(heading.cut_right(heading.width / 4), sheet.number, 4.2, false, Side::right);
    }
    write(heading, sheet.title, 6.5, true, Side::left);

    Rect footing = parts.footing.cut_bottom(scale.square(8).height);
    for (const bool is_goal : {false, true}) {
        print_mark(page, footing.cut_left(scale.square(4).width).centre(), 4, is_goal, scale);
        footing.cut_left(scale.square(2).width);
        write(footing.cut_left(scale.square(16).width),
              is_goal ? "print.goal"_text : "print.start"_text, 3.8, false, Side::left);
    }
    write(footing, sheet.code, 3.8, false, Side::right);
}

}  // namespace

Status check_fits(Size maze, const Paper& paper) {
    const Size most = most_tiles_on({paper});
    if (maze.width <= most.width && maze.height <= most.height) return {};
    return fail("print.too_fine"_text, maze.width, maze.height, most.width, most.height);
}

bool is_on_lattice(const Grid& grid) {
    if (grid.width() % 2 == 0 || grid.height() % 2 == 0) return false;
    std::size_t posts = 0;
    std::size_t missing = 0;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = y % 2; x < grid.width(); x += 2) {
            if (y % 2 == 1 && grid.is_wall({x, y})) return false;
            if (y % 2 == 1) continue;
            ++posts;
            missing += grid.is_floor({x, y}) ? 1 : 0;
        }
    }
    // A few may go, such as the post in the middle of a micromouse maze.
    return missing * 20 <= posts;
}

PrintedPage lay_out(const Map& map, const Worksheet& sheet, const Paper& paper) {
    const PaperScale scale{paper};
    const PageParts parts = parts_of_page(scale);
    const MazePlate plate = plate_for(map.grid, parts.maze, scale);
    PrintedPage page;
    print_ends(page, map, plate, scale);
    if (!plate.in_lines()) print_edge(page, map.grid.size(), plate, scale);
    print_route(page, sheet.route, plate, scale);
    print_walls(page, map.grid, plate);
    print_captions(page, sheet, parts, scale);
    return page;
}

}  // namespace warren
