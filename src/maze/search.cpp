#include "warren/maze/search.hpp"

#include <algorithm>
#include <utility>

namespace warren {
namespace {

// A tile's mark. Neighbours' distances differ by one at most, so a distance modulo 3 is enough to
// tell nearer from farther; it is kept as one of three bits. A wall has no bit set.
constexpr unsigned unreached_mark = 1;
constexpr unsigned goal_mark = 2;

constexpr unsigned one_farther(unsigned mark) {
    return (mark << 1 | mark >> 2) & 0b1110;
}

constexpr unsigned one_nearer(unsigned mark) {
    return one_farther(one_farther(mark));
}

}  // namespace

GoalField::GoalField(const Grid& grid, std::span<const Point> goals, Progress& progress)
    : GoalField(grid, goals, std::nullopt, progress) {}

GoalField::GoalField(const Grid& grid, std::span<const Point> goals, std::optional<Point> until,
                     Progress& progress)
    : size_(grid.size()),
      stride_(grid.width() + 1),
      marks_(std::size_t{stride_} * (grid.height() + 2)) {
    std::size_t floor_tiles = 0;
    for (int y = 0; y < grid.height(); ++y) {
        progress.report(0, 1);
        Mark* mark = &marks_[index_of({0, y})];
        for (const Tile tile : grid.row(y)) {
            const unsigned bits = tile == Tile::floor ? unreached_mark : 0;
            *mark++ = static_cast<Mark>(bits);
            floor_tiles += bits;
        }
    }
    std::vector<Index> frontier;
    for (const Point goal : goals) {
        if (!grid.is_floor(goal)) continue;
        marks_[index_of(goal)] = static_cast<Mark>(goal_mark);
        frontier.push_back(index_of(goal));
    }
    Ticker ticker(progress, floor_tiles);
    spread(std::move(frontier), until, ticker);
}

// Keeps only two rings of tiles. Every neighbour is written to the next ring and only a new one
// kept: a maze's turns are random, so a branch here would be mispredicted half the time.
void GoalField::spread(std::vector<Index> ring, std::optional<Point> until, Ticker& ticker) {
    Mark* const marks = marks_.data();
    const Index stride = stride_;
    std::vector<Index> next_ring;
    std::size_t count = ring.size();
    std::size_t done = 0;
    for (unsigned mark = goal_mark; count > 0 && !(until && reaches_goal(*until));) {
        mark = one_farther(mark);
        if (next_ring.size() < 4 * count) next_ring.resize(8 * count);
        Index* end = next_ring.data();
        const auto visit = [&](Index tile) {
            const auto bits = static_cast<unsigned>(marks[tile]);
            const unsigned is_new = bits & unreached_mark;
            marks[tile] = static_cast<Mark>(bits + is_new * (mark - unreached_mark));
            *end = tile;
            end += is_new;
        };
        for (const Index tile : std::span(ring).first(count)) {
            ticker.tick(done);
            visit(tile - stride);
            visit(tile - 1);
            visit(tile + stride);
            visit(tile + 1);
        }
        done += count;
        count = static_cast<std::size_t>(end - next_ring.data());
        ring.swap(next_ring);
    }
}

bool GoalField::reaches_goal(Point from) const {
    return size_.contains(from) && mark_at(index_of(from)) > unreached_mark;
}

std::optional<Direction> GoalField::toward_goal(Point from) const {
    if (!reaches_goal(from)) return std::nullopt;
    const unsigned nearer = one_nearer(mark_at(index_of(from)));
    for (const Direction direction : all_directions) {
        if (mark_at(index_of(neighbour(from, direction))) == nearer) return direction;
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
    const unsigned before = mark_at(index_of(from));
    const unsigned after = mark_at(index_of(to));
    if (after == before) return 0;
    return after == one_farther(before) ? 1 : -1;
}

std::optional<Route> shortest_route(const Grid& grid, Point start, std::span<const Point> goals,
                                    Progress& progress) {
    const GoalField field(grid, goals, start, progress);
    if (!field.reaches_goal(start)) return std::nullopt;
    return field.route_from(start);
}

}  // namespace warren
