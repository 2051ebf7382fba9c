#include "maze_plan.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>

#include "warren/maze/generate.hpp"

namespace warren::testing {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr int outside = -1;

struct Side {
    Line line;
    int cell;
    int other = outside;
    bool is_open = false;

    Place middle() const { return (line[line.size() / 2] + line[(line.size() - 1) / 2]) / 2.0; }
};

struct Cells {
    /// A side that two cells share is found by its middle.
    void add_side(Line line) {
        const Side side{std::move(line), static_cast<int>(centres.size()) - 1};
        const Place key = side.middle() * 64.0 + Place(0.137, 0.137);
        const auto [entry, is_new] = by_middle.try_emplace(
            std::pair(std::lround(key.real()), std::lround(key.imag())), sides.size());
        if (is_new) {
            sides.push_back(side);
        } else {
            sides[entry->second].other = side.cell;
        }
    }

    void add_polygon(Place centre, int corners, Place first) {
        centres.push_back(centre);
        const auto corner = [&](int i) {
            return centre + first * std::polar(1.0, turn * i / corners);
        };
        for (int i = 0; i < corners; ++i) add_side({corner(i), corner(i + 1)});
    }

    std::vector<Place> centres;
    std::vector<Side> sides;
    std::map<std::pair<long, long>, std::size_t> by_middle;
};

Cells square_maze(int across, Random& random) {
    const int down = across * (7 + static_cast<int>(random.below(6))) / 10;
    Cells cells;
    for (int i = 0; i < across * down; ++i) {
        const int row = i / across;
        cells.add_polygon(Place(i % across, row), 4, {0.5, 0.5});
    }
    const Grid grid = generate({{2 * across + 1, 2 * down + 1},
                                static_cast<Algorithm>(random.below(algorithm_names.size())),
                                0,
                                random.next()});
    for (Side& side : cells.sides) {
        const Place tile = side.middle() * 2.0 + Place(1.5, 1.5);
        side.is_open = side.other != outside && grid.is_floor({static_cast<int>(tile.real()),
                                                               static_cast<int>(tile.imag())});
    }
    return cells;
}

Cells hexagon_cells(int across) {
    Cells cells;
    const int reach = across / 2;
    for (int u = -reach; u <= reach; ++u) {
        for (int v = std::max(-reach, -reach - u); v <= std::min(reach, reach - u); ++v) {
            cells.add_polygon(Place(u) + Place(v) * std::polar(1.0, turn / 6), 6,
                              {0, std::numbers::inv_sqrt3});
        }
    }
    return cells;
}

Cells triangle_cells(int across) {
    constexpr double radius = 0.8;
    Cells cells;
    for (int row = 0; row < across; ++row) {
        for (int i = -row; i <= row; ++i) {
            const bool points_up = (i + row) % 2 == 0;
            cells.add_polygon(
                radius * Place(i * std::numbers::sqrt3 / 2, 1.5 * row + (points_up ? 1 : 0.5)), 3,
                {0, points_up ? -radius : radius});
        }
    }
    return cells;
}

Cells round_cells(int across) {
    const auto count_in = [](int ring) {
        int count = 6;
        while (turn * ring / count > 1.9) count *= 2;
        return count;
    };
    Cells cells;
    const auto add_arc = [&](int radius, int index) {
        Line arc;
        for (int i = 0; i <= 4; ++i) {
            arc.push_back(std::polar<double>(radius, turn * (index + i / 4.0) / count_in(radius)));
        }
        cells.add_side(arc);
    };
    cells.centres.emplace_back();
    for (int i = 0; i < count_in(1); ++i) add_arc(1, i);
    for (int ring = 1; ring <= across / 2; ++ring) {
        const int count = count_in(ring);
        const int parts = count_in(ring + 1) / count;
        for (int i = 0; i < count; ++i) {
            cells.centres.push_back(std::polar(ring + 0.5, turn * (i + 0.5) / count));
            add_arc(ring, i);
            for (int part = 0; part < parts; ++part) add_arc(ring + 1, i * parts + part);
            for (const int edge : {i, i + 1}) {
                const Place outward = std::polar(1.0, turn * edge / count);
                cells.add_side({outward * Place(ring), outward * Place(ring + 1)});
            }
        }
    }
    return cells;
}

/// Kruskal's method.
Cells carved(Cells cells, Random& random) {
    std::vector<int> groups(cells.centres.size());
    std::iota(groups.begin(), groups.end(), 0);
    random.shuffle(cells.sides);
    for (Side& side : cells.sides) {
        side.is_open = side.other != outside && groups[side.cell] != groups[side.other];
        if (side.is_open) std::ranges::replace(groups, +groups[side.cell], +groups[side.other]);
    }
    return cells;
}

bool extend_route(Line& route, const Cells& cells, int cell, int goal, const Side* came_by) {
    route.push_back(cells.centres[cell]);
    if (cell == goal) return true;
    for (const Side& side : cells.sides) {
        if (!side.is_open || &side == came_by || (side.cell != cell && side.other != cell))
            continue;
        route.push_back(side.middle());
        if (extend_route(route, cells, side.cell + side.other - cell, goal, &side)) return true;
        route.pop_back();
    }
    route.pop_back();
    return false;
}

/// The middle of a square corridor keeps half a cell from the post that it bends round, and so
/// misses the cell's centre, as it does in a ring. From `first` on, every other place is a centre
/// between two doors.
void round_bends(Line& route, std::size_t first) {
    for (std::size_t i = first; i + 1 < route.size(); i += 2) {
        const Place to_post = route[i - 1] + route[i + 1] - 2.0 * route[i];
        route[i] += to_post * (1 - std::numbers::sqrt2 / 2);
    }
}

}  // namespace

MazePlan plan_maze(CellKind kind, int across, bool with_gaps, Random& random) {
    Cells cells = kind == CellKind::square    ? square_maze(across, random)
                  : kind == CellKind::round   ? carved(round_cells(across), random)
                  : kind == CellKind::hexagon ? carved(hexagon_cells(across), random)
                                              : carved(triangle_cells(across), random);
    std::vector<const Side*> ends;
    for (const Side& side : cells.sides) {
        if (!with_gaps || side.other == outside) ends.push_back(&side);
    }
    random.shuffle(ends);
    const Side* first = ends[0];
    const Side* last = *std::max_element(ends.begin(), ends.begin() + 12, [&](auto a, auto b) {
        return std::abs(a->middle() - first->middle()) < std::abs(b->middle() - first->middle());
    });
    const bool to_centre = with_gaps && kind == CellKind::round && random.below(3) > 0;

    MazePlan plan;
    if (with_gaps) plan.route.push_back(first->middle());
    extend_route(plan.route, cells, first->cell, to_centre ? 0 : last->cell, nullptr);
    if (with_gaps && !to_centre) plan.route.push_back(last->middle());
    // The middle of a corridor of triangles runs from door to door, and misses their centres.
    if (kind == CellKind::triangle) {
        std::erase_if(
            plan.route, [&, start = plan.route.front(), goal = plan.route.back()](Place p) {
                return p != start && p != goal && std::ranges::count(cells.centres, p) > 0;
            });
    }
    if (kind == CellKind::square || kind == CellKind::round)
        round_bends(plan.route, with_gaps ? 1 : 2);
    for (const Side& side : cells.sides) {
        const bool is_gap = with_gaps && (&side == first || (&side == last && !to_centre));
        if (!side.is_open && !is_gap) plan.walls.push_back(side.line);
    }
    return plan;
}

}  // namespace warren::testing
