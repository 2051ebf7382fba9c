#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "warren/maze/grid.hpp"

namespace warren::testing {

/// The plainest breadth-first search, to hold the tuned ones against.
class Distances {
public:
    Distances(const Grid& grid, const std::vector<Point>& sources)
        : grid_(grid), steps_(grid.size().area(), -1) {
        std::vector<Point> queue;
        const auto reach = [&](Point tile, int steps) {
            if (grid.is_wall(tile) || at(tile)) return;
            steps_[grid.index_of(tile)] = steps;
            queue.push_back(tile);
        };
        for (const Point source : sources) reach(source, 0);
        while (reached_ < queue.size()) {
            const Point tile = queue[reached_++];
            for (const Direction way : all_directions) reach(neighbour(tile, way), *at(tile) + 1);
        }
    }

    std::optional<int> at(Point tile) const {
        if (!grid_.contains(tile) || steps_[grid_.index_of(tile)] < 0) return std::nullopt;
        return steps_[grid_.index_of(tile)];
    }

    /// The first of up, left, down, right that leads nearer to a source.
    std::optional<Direction> first_step(Point from) const {
        if (!at(from)) return std::nullopt;
        for (const Direction way : all_directions) {
            if (at(neighbour(from, way)) == *at(from) - 1) return way;
        }
        return std::nullopt;
    }

    std::size_t reached() const { return reached_; }

private:
    const Grid& grid_;
    std::vector<int> steps_;
    std::size_t reached_ = 0;
};

/// FNV-1a, for pinning what a seed makes.
class Fingerprint {
public:
    void add(int number) { value_ = (value_ ^ static_cast<std::uint32_t>(number)) * 16'777'619; }
    void add(const Grid& grid) {
        add(grid.width());
        for (const Tile tile : grid.tiles()) add(tile == Tile::wall ? 1 : 0);
    }
    std::uint32_t value() const { return value_; }

private:
    std::uint32_t value_ = 2'166'136'261;
};

}  // namespace warren::testing
