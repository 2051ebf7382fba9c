#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "warren/maze/random.hpp"
#include "warren/rules/game.hpp"
#include "warren/rules/snake/snake.hpp"

namespace warren {

class SnakeTerrain;

/// One or two snakes and their food on a board. All the snake games use it, and it can be copied.
class SnakeArena {
public:
    /// `starts` holds each snake's head; its tail lies behind.
    SnakeArena(std::shared_ptr<const SnakeTerrain> terrain, std::vector<Segment> starts,
               std::uint64_t seed);

    /// The same board and starting places, with other food.
    SnakeArena next_round() const;

    /// Plays one beat, in which all snakes move at once. Do not call it once over() is true.
    void step(Move move);

    const std::vector<Snake>& snakes() const { return snakes_; }
    int beats() const { return beats_; }

    /// None once the quota is eaten or the board is full.
    std::optional<Point> food() const { return food_; }

    /// Empty outside the campaign, whatever goals the map has.
    std::span<const Point> exits() const;
    std::optional<int> quota() const;
    bool exit_open() const { return quota() && !food_; }

    bool crashed() const;
    bool escaped() const;
    bool over() const { return crashed() || escaped(); }

    const SnakeTerrain& terrain() const { return *terrain_; }

    /// Whether a snake lies on this floor tile, or on the other mouth of its tunnel.
    bool is_taken(Point tile) const;

private:
    Point target_of(const Snake& snake) const;
    std::optional<Crash::Cause> collision_of(const Snake& snake) const;
    void move_snakes();
    void serve_food(std::optional<std::size_t> eater);

    std::shared_ptr<const SnakeTerrain> terrain_;
    std::vector<Segment> starts_;
    std::vector<Snake> snakes_;
    std::vector<bool> taken_;
    std::optional<Point> food_;
    Random random_;
    int beats_ = 0;
};

}  // namespace warren
