#include "snake/duel_position.hpp"

#include <bit>

#include "snake/terrain.hpp"

namespace warren {
namespace {

/// How many beats ahead ground is claimed; enough to cross the open field.
constexpr int claim_horizon = 48;

static_assert(max_duel_size.width <= 64, "A row must fit a word.");

}  // namespace

DuelPosition::DuelPosition(const SnakeArena& arena, std::size_t own_seat)
    : size_(arena.terrain().size()), first_food_(arena.food()) {
    for (Point tile; tile.y < size_.height; ++tile.y) {
        for (tile.x = 0; tile.x < size_.width; ++tile.x) {
            if (arena.terrain().is_open(tile)) flip(free_, tile);
        }
    }
    for (const std::size_t side : {own_side, other_side}) {
        const Snake& snake = arena.snakes()[side ^ own_seat];
        trails_[side].segments.assign(snake.body.rbegin(), snake.body.rend());
        for (const Segment& segment : snake.body) flip(free_, segment.tile);
    }
}

int DuelPosition::length(std::size_t side) const {
    return static_cast<int>(trails_[side].segments.size() - trails_[side].tail);
}

int DuelPosition::gap() const {
    return manhattan_distance(trails_[own_side].head(), trails_[other_side].head());
}

bool DuelPosition::may_go(std::size_t side, Direction way) const {
    return way != opposite(trails_[side].segments.back().entered);
}

bool DuelPosition::is_fatal(std::size_t side, const std::array<Direction, 2>& ways) const {
    const std::array targets{neighbour(trails_[0].head(), ways[0]),
                             neighbour(trails_[1].head(), ways[1])};
    if (targets[0] == targets[1] || !size_.contains(targets[side])) return true;
    for (const std::size_t owner : {own_side, other_side}) {
        const Trail& trail = trails_[owner];
        if (targets[side] == trail.segments[trail.tail].tile) return targets[owner] == food();
    }
    return !test(free_, targets[side]);
}

void DuelPosition::play(const std::array<Direction, 2>& ways) {
    ++beat_;
    for (const std::size_t side : {own_side, other_side}) {
        Trail& trail = trails_[side];
        trail.segments.push_back({neighbour(trail.head(), ways[side]), ways[side]});
        flip(free_, trail.head());
        if (trail.head() == food()) {
            trail.ate_on = beat_;
        } else {
            flip(free_, trail.segments[trail.tail++].tile);
        }
    }
}

void DuelPosition::take_back() {
    for (Trail& trail : trails_) {
        if (trail.ate_on == beat_) {
            trail.ate_on.reset();
        } else {
            flip(free_, trail.segments[--trail.tail].tile);
        }
        flip(free_, trail.head());
        trail.segments.pop_back();
    }
    --beat_;
}

// Both claims spread from the heads a tile a beat, while the tails give way.
std::array<Claim, 2> DuelPosition::claims() const {
    std::array<Claim, 2> claims;
    std::array<Bits, 2> claimed{};
    Bits unclaimed = free_;
    for (const std::size_t side : {own_side, other_side}) {
        flip(claimed[side], trails_[side].head());
        claims[side].beats_to_food = trails_[side].ate_on;
    }

    std::optional<Point> prize = food();
    for (int beat = 1; beat <= claim_horizon; ++beat) {
        for (const Trail& trail : trails_) {
            const std::size_t leaving = trail.tail + beat - 1;
            if (leaving + 1 < trail.segments.size()) flip(unclaimed, trail.segments[leaving].tile);
        }
        if (!spread(claimed, unclaimed)) break;
        if (!prize || test(unclaimed, *prize)) continue;
        for (const std::size_t side : {own_side, other_side}) {
            if (test(claimed[side], *prize)) claims[side].beats_to_food = beat_ + beat;
        }
        prize.reset();
    }

    for (const std::size_t side : {own_side, other_side}) {
        for (const std::uint64_t row : claimed[side]) claims[side].tiles += std::popcount(row);
    }
    return claims;
}

bool DuelPosition::test(const Bits& bits, Point tile) {
    return (bits[tile.y + 1] >> tile.x & 1) != 0;
}

void DuelPosition::flip(Bits& bits, Point tile) {
    bits[tile.y + 1] ^= std::uint64_t{1} << tile.x;
}

// Whether any tile was reached. One that both reach at once goes to neither.
bool DuelPosition::spread(std::array<Bits, 2>& claimed, Bits& unclaimed) const {
    std::uint64_t* const own = claimed[own_side].data();
    std::uint64_t* const other = claimed[other_side].data();
    std::uint64_t own_above = 0;
    std::uint64_t other_above = 0;
    std::uint64_t reached = 0;
    for (int y = 1; y <= size_.height; ++y) {
        const std::uint64_t open = unclaimed[y];
        const std::uint64_t by_own = (own_above | own[y] << 1 | own[y] >> 1 | own[y + 1]) & open;
        const std::uint64_t by_other =
            (other_above | other[y] << 1 | other[y] >> 1 | other[y + 1]) & open;
        own_above = own[y];
        other_above = other[y];
        own[y] |= by_own & ~by_other;
        other[y] |= by_other & ~by_own;
        unclaimed[y] = open & ~(by_own | by_other);
        reached |= by_own | by_other;
    }
    return reached != 0;
}

std::optional<Point> DuelPosition::food() const {
    if (trails_[own_side].ate_on || trails_[other_side].ate_on) return std::nullopt;
    return first_food_;
}

}  // namespace warren
