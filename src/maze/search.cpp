#include "warren/maze/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "sides.hpp"

namespace warren {
namespace {

// A tile's mark. The low four bits are the sides that have floor, in the order of Direction, and
// the next two say that it lies on the left or right edge of its strip: together, its shape.
constexpr unsigned left_edge = 0x10;
constexpr unsigned right_edge = 0x20;
constexpr unsigned shapes = 0x40;

// The top two bits are its band: 0 until it is reached, then 1 to 3. Neighbours' distances differ
// by one at most, so a distance modulo 3 is enough to tell nearer from farther.
constexpr unsigned goal_band = 1;

constexpr unsigned band_of(unsigned mark) {
    return mark / shapes;
}

constexpr unsigned one_farther(unsigned band) {
    return band == 3 ? 1 : band + 1;
}

constexpr unsigned one_nearer(unsigned band) {
    return band == 1 ? 3 : band - 1;
}

/// Whether each tile with odd x and y is floor and each with even x and y is wall, as they are in
/// a generated maze. Then every other tile can only lead from one cell to the next.
bool is_made_of_cells(const Grid& grid) {
    if (grid.width() % 2 == 0 || grid.height() % 2 == 0) return false;
    // Eight tiles at a time, of which every other one counts.
    constexpr auto counted =
        std::bit_cast<std::uint64_t>(std::array<std::uint8_t, 8>{1, 0, 1, 0, 1, 0, 1, 0});
    for (int y = 0; y < grid.height(); ++y) {
        const std::span<const Tile> row = grid.row(y).subspan(y % 2);
        const Tile wanted = y % 2 == 0 ? Tile::wall : Tile::floor;
        std::size_t x = 0;
        for (std::uint64_t eight = 0; x + sizeof eight <= row.size(); x += sizeof eight) {
            std::memcpy(&eight, &row[x], sizeof eight);
            if ((eight & counted) != counted * static_cast<unsigned>(wanted)) return false;
        }
        for (; x < row.size(); x += 2) {
            if (row[x] != wanted) return false;
        }
    }
    return true;
}

}  // namespace

GoalField::GoalField(const Grid& grid, std::span<const Point> goals, Progress& progress)
    : GoalField(grid, 1, goals, std::nullopt, progress) {}

GoalField::GoalField(const Grid& grid, int pitch, std::span<const Point> goals,
                     std::optional<Point> until, Progress& progress)
    : size_{grid.width() / pitch, grid.height() / pitch},
      strip_size_(size_.height * strip_width),
      marks_(std::size_t{strip_size_} * ((size_.width + strip_width - 1) / strip_width)) {
    pitch == 1 ? note_exits<1>(grid, progress) : note_exits<2>(grid, progress);
    std::vector<Index> ring;
    for (const Point goal : goals) {
        if (pitch == 2 || grid.is_floor(goal)) ring.push_back(index_of(goal));
    }
    spread(std::move(ring), until, progress);
}

// Works on one row of a strip at a time, from copies padded with wall, so that it vectorises. The
// copies leave out the border round a grid of cells, since a gap in that leads to no cell.
template <int pitch>
void GoalField::note_exits(const Grid& grid, Progress& progress) {
    static_assert(static_cast<int>(Tile::floor) == 0 && static_cast<int>(Tile::wall) == 1);
    constexpr int border = pitch - 1;
    constexpr auto all_open = [] {
        std::array<std::uint8_t, strip_width> marks{};
        marks.fill(0b1111);
        marks.front() |= left_edge;
        marks.back() |= right_edge;
        return marks;
    }();
    std::vector<std::uint8_t> above(grid.width() + pitch * strip_width + 2, 1);
    std::vector<std::uint8_t> row = above;
    std::vector<std::uint8_t> below = above;
    const auto load = [&](int y, std::vector<std::uint8_t>& copy) {
        if (y < grid.height() - border) {
            std::memcpy(&copy[1], grid.row(y).data() + border, grid.width() - 2 * border);
        } else {
            std::fill(copy.begin(), copy.end(), std::uint8_t{1});
        }
    };
    for (int y = 0; y < size_.height; ++y) {
        progress.report(0, 1);
        load(pitch * y + border, row);
        load(pitch * y + border + 1, below);
        for (std::size_t x = 0; x < static_cast<std::size_t>(size_.width); x += strip_width) {
            std::array<std::uint8_t, strip_width> marks = all_open;
            for (std::size_t i = 0; i < strip_width; ++i) {
                const std::size_t at = pitch * (x + i);
                marks[i] -= above[at + 1] + row[at] * 2 + below[at + 1] * 4 + row[at + 2] * 8;
            }
            std::memcpy(&marks_[index_of({static_cast<int>(x), y})], marks.data(), strip_width);
        }
        above.swap(pitch == 1 ? row : below);
    }
}

GoalField::Index GoalField::offset_of(Direction direction, unsigned mark) const {
    if (direction == Direction::up) return 0 - strip_width;
    if (direction == Direction::down) return strip_width;
    const Index across = strip_size_ - strip_width + 1;
    if (direction == Direction::left) return 0 - ((mark & left_edge) != 0 ? across : 1);
    return (mark & right_edge) != 0 ? across : 1;
}

// Keeps only this ring of tiles and the next. An entry is a tile's index, with the side from which
// it was entered in its top bits. A table gives the entries that follow. All four are written and
// only the real ones counted, since the processor cannot predict a branch on a maze's turns.
void GoalField::spread(std::vector<Index> ring, std::optional<Point> until, Progress& progress) {
    constexpr int side_shift = 28;
    static_assert(Size{max_side + strip_width, max_side}.area() <= 1 << side_shift);
    std::array<std::array<Index, 4>, shapes> onward{};
    std::array<std::uint8_t, shapes> exits{};
    for (unsigned shape = 0; shape < shapes; ++shape) {
        for (const Direction direction : all_directions) {
            if ((shape & side(direction)) == 0) continue;
            onward[shape][exits[shape]++] =
                offset_of(direction, shape) + (side(opposite(direction)) << side_shift);
        }
    }

    Mark* const marks = marks_.data();
    std::vector<Index> next_ring;
    std::size_t count = ring.size();
    std::size_t done = 0;
    for (unsigned band = goal_band; count > 0 && !(until && reaches_goal(*until));) {
        if ((done + count) >> 16 != done >> 16)
            progress.report(done, std::max(done, size_.area() / 2));
        if (next_ring.size() < 4 * count) next_ring.resize(8 * count);
        Index* end = next_ring.data();
        for (const Index entry : std::span(ring).first(count)) {
            const Index tile = entry & ((1U << side_shift) - 1);
            const auto mark = static_cast<unsigned>(marks[tile]);
            if (band_of(mark) != 0) continue;
            marks[tile] = static_cast<Mark>(mark + band * shapes);
            const unsigned shape = mark & ~(entry >> side_shift);
            std::array<Index, 4> entries = onward[shape];
            for (Index& next : entries) next += tile;
            std::memcpy(end, entries.data(), sizeof entries);
            end += exits[shape];
        }
        done += count;
        count = static_cast<std::size_t>(end - next_ring.data());
        ring.swap(next_ring);
        band = one_farther(band);
    }
}

bool GoalField::reaches_goal(Point from) const {
    return size_.contains(from) && band_of(mark_at(from)) != 0;
}

std::optional<Direction> GoalField::toward_goal(Point from) const {
    if (!reaches_goal(from)) return std::nullopt;
    const unsigned mark = mark_at(from);
    for (const Direction direction : all_directions) {
        if ((mark & side(direction)) != 0 &&
            band_of(mark_at(neighbour(from, direction))) == one_nearer(band_of(mark))) {
            return direction;
        }
    }
    return std::nullopt;
}

Route GoalField::route_from(Point from, std::size_t most) const {
    Route route;
    while (route.size() < most) {
        const auto step = toward_goal(from);
        if (!step) break;
        route.push_back(*step);
        from = neighbour(from, *step);
    }
    return route;
}

std::optional<GoalField::Arrival> GoalField::arrival_from(Point from) const {
    if (!reaches_goal(from)) return std::nullopt;
    Arrival arrival{from, 0};
    while (const auto step = toward_goal(arrival.goal)) {
        arrival = {neighbour(arrival.goal, *step), arrival.steps + 1};
    }
    return arrival;
}

int GoalField::distance_change(Point from, Point to) const {
    const unsigned before = band_of(mark_at(from));
    const unsigned after = band_of(mark_at(to));
    if (after == before) return 0;
    return after == one_farther(before) ? 1 : -1;
}

// From cell to cell there are half the steps to take, in a quarter of the memory.
std::optional<Route> shortest_route(const Grid& grid, Point start, std::span<const Point> goals,
                                    Progress& progress) {
    const auto is_cell = [&](Point tile) {
        return tile.x % 2 == 1 && tile.y % 2 == 1 && grid.contains(tile);
    };
    const bool by_cells =
        is_cell(start) && std::ranges::all_of(goals, is_cell) && is_made_of_cells(grid);
    const int pitch = by_cells ? 2 : 1;
    const auto scaled = [&](Point tile) { return Point{tile.x / pitch, tile.y / pitch}; };
    std::vector<Point> ends(goals.size());
    std::ranges::transform(goals, ends.begin(), scaled);

    const GoalField field(grid, pitch, ends, scaled(start), progress);
    if (!field.reaches_goal(scaled(start))) return std::nullopt;
    const Route steps = field.route_from(scaled(start));
    Route route(steps.size() * pitch);
    for (std::size_t i = 0; i < route.size(); ++i) route[i] = steps[by_cells ? i / 2 : i];
    return route;
}

std::vector<Point> tiles_of_route(Point start, const Route& route) {
    std::vector<Point> tiles{start};
    for (const Direction step : route) tiles.push_back(neighbour(tiles.back(), step));
    return tiles;
}

}  // namespace warren
