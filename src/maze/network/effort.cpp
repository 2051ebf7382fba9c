#include "warren/maze/effort.hpp"

#include "warren/maze/random.hpp"
#include "warren/maze/ticker.hpp"

namespace warren {
namespace {

/// The solver's view of a network.
struct CellWalk {
    const NetworkMaze& maze;

    FewCells ways(CellId cell) const { return maze.network.ways(cell); }
    bool is_goal(CellId cell) const { return cell == maze.goal; }
    std::int64_t remoteness(CellId cell) const {
        const Point apart = maze.network.anchor(cell) - maze.network.anchor(maze.goal);
        return std::int64_t{apart.x} * apart.x + std::int64_t{apart.y} * apart.y;
    }
};

/// The solver's view of a grid, whose tiles are numbered as it stores them.
struct TileWalk {
    const Grid& grid;
    std::span<const Point> goals;

    Point tile(CellId index) const { return {index % grid.width(), index / grid.width()}; }
    FewCells ways(CellId index) const {
        FewCells found;
        for (const Direction direction : all_directions) {
            const Point next = neighbour(tile(index), direction);
            if (grid.is_floor(next)) found.add(static_cast<CellId>(grid.index_of(next)));
        }
        return found;
    }
    bool is_goal(CellId index) const { return remoteness(index) == 0; }
    std::int64_t remoteness(CellId index) const {
        int least = std::numeric_limits<int>::max();
        for (const Point goal : goals) {
            const Point apart = tile(index) - goal;
            least = std::min(least, apart.x * apart.x + apart.y * apart.y);
        }
        return least;
    }
};

/// At two forks in three the solver heads for the goal, and at the third takes any new way.
template <typename Walk>
std::int64_t steps_of_one_try(const Walk& walk, std::size_t count, CellId start, Random& random,
                              Ticker& ticker) {
    std::vector<bool> seen(count);
    std::vector<CellId> trail{start};
    std::int64_t steps = 0;
    for (; !trail.empty() && !walk.is_goal(trail.back()); ++steps) {
        ticker.tick();
        seen[trail.back()] = true;
        FewCells fresh;
        for (const CellId way : walk.ways(trail.back())) {
            if (!seen[way]) fresh.add(way);
        }
        if (fresh.empty()) {
            trail.pop_back();
        } else if (fresh.size() == 1 || random.below(3) == 0) {
            trail.push_back(fresh[random.below(fresh.size())]);
        } else {
            const auto remoteness = [&](CellId way) { return walk.remoteness(way); };
            trail.push_back(*std::ranges::min_element(fresh, {}, remoteness));
        }
    }
    return steps;
}

template <typename Walk>
int mean_steps(const Walk& walk, std::size_t count, CellId start, Progress& progress) {
    // A huge maze gets fewer tries, so that it stays quick to measure.
    const int tries = std::clamp(static_cast<int>(4'000'000 / count), 1, 32);
    Random random(0);
    Ticker ticker(progress, 2 * count * tries);
    std::int64_t steps = 0;
    for (int tried = 0; tried < tries; ++tried) {
        steps += steps_of_one_try(walk, count, start, random, ticker);
    }
    return static_cast<int>((steps + tries / 2) / tries);
}

}  // namespace

int effort_of(const NetworkMaze& maze, Progress& progress) {
    return mean_steps(CellWalk{maze}, maze.network.count(), maze.start, progress);
}

int effort_of(const Grid& grid, Point start, std::span<const Point> goals, Progress& progress) {
    return mean_steps(TileWalk{grid, goals}, grid.size().area(),
                      static_cast<CellId>(grid.index_of(start)), progress);
}

}  // namespace warren
