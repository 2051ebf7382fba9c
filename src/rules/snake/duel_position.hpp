#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "warren/rules/snake/duel.hpp"

namespace warren {

inline constexpr std::size_t own_side = 0;
inline constexpr std::size_t other_side = 1;

/// What one snake would reach before the other does.
struct Claim {
    int tiles = 0;
    std::optional<int> beats_to_food;  ///< From the start of the search, even if already eaten.
};

/// A duel as the computer pictures it: quick to play forward and back, with a bit for each tile,
/// and with no new food once this one is eaten.
class DuelPosition {
public:
    DuelPosition(const SnakeArena& arena, std::size_t own_seat);

    int length(std::size_t side) const;

    /// The steps between the heads, ignoring obstacles.
    int gap() const;
    Point own_head() const { return trails_[own_side].head(); }

    bool may_go(std::size_t side, Direction way) const;
    bool is_fatal(std::size_t side, const std::array<Direction, 2>& ways) const;

    /// Neither snake may die by these moves.
    void play(const std::array<Direction, 2>& ways);
    void take_back();

    std::array<Claim, 2> claims() const;

private:
    /// One word for each row of the board, with an empty row above and below.
    using Bits = std::array<std::uint64_t, max_duel_size.height + 2>;

    struct Trail {
        std::vector<Segment> segments;  ///< Oldest first; the snake is those from `tail` on.
        std::size_t tail = 0;
        std::optional<int> ate_on;  ///< The beat of the search.

        Point head() const { return segments.back().tile; }
    };

    static bool test(const Bits& bits, Point tile);
    static void flip(Bits& bits, Point tile);
    bool spread(std::array<Bits, 2>& claimed, Bits& unclaimed) const;
    std::optional<Point> food() const;

    Size size_;
    Bits free_{};
    std::array<Trail, 2> trails_;
    std::optional<Point> first_food_;
    int beat_ = 0;
};

}  // namespace warren
