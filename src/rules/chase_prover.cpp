#include "chase_prover.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "state_set.hpp"

namespace warren {
namespace {

/// Up to here, one search from each tile that the rabbit stands on answers for every cat.
constexpr std::size_t max_tabled_tiles = 64 * 64;

/// On larger maps the cat's own searches count against the budget, at this rate.
constexpr std::size_t tiles_per_state = 32;

constexpr int stumble_period = 10;

/// Of equally good ones, the last is tried first.
constexpr std::array<std::optional<Direction>, 5> rabbit_choices{
    Direction::right, Direction::down, Direction::left, Direction::up, std::nullopt};

std::uint64_t state_of(const Standing& standing, const Grid& grid, int period) {
    const std::uint64_t pair =
        std::uint64_t{grid.index_of(standing.rabbit.tile)} << 28 | grid.index_of(standing.cat.tile);
    return pair << 8 | static_cast<std::uint64_t>(standing.beat % period + 1);
}
static_assert(Size{max_side, max_side}.area() <= 1 << 28 && max_pace_beats * stumble_period < 256);

int earliest_arrival(const Standing& standing) {
    return standing.beat + standing.rabbit.to_goal;
}

}  // namespace

Prover::Prover(const Arena& arena, Progress& progress) : arena_(arena), progress_(progress) {
    const std::size_t tiles = arena.grid().size().area();
    if (tiles <= max_tabled_tiles) ways_to_rabbit_.resize(tiles);
}

Proof Prover::prove(Standing from, const Terms& terms) {
    spent_ = 0;
    trail_.clear();
    open_.restart({from, {}}, earliest_arrival(from));
    if (from.caught || !arena_.field().reaches_goal(from.rabbit.tile)) return {Winnable::no};

    const Pace pace = arena_.pace();
    const int period = std::lcm(pace.beats / std::gcd(pace.moves, pace.beats),
                                terms.stumbles ? stumble_period : 1);
    const bool harmless = !arena_.reaches_rabbit(from.cat.tile);
    const auto steer = [this](Place cat, Place rabbit) { return cat_step(cat, rabbit); };
    const std::size_t searched_before = arena_.tiles_searched();
    StateSet seen;
    for (Node node; open_.pop(node, terms.limit.value_or(std::numeric_limits<int>::max()));) {
        const Standing now = node.standing;
        if (!seen.insert(state_of(now, arena_.grid(), period))) continue;
        const auto parent = static_cast<std::uint32_t>(trail_.size());
        trail_.push_back(node.link);

        // No cat outruns the rabbit, so one that is farther from the goal is beaten.
        const bool clear = !terms.stumbles && (harmless || now.cat.to_goal > now.rabbit.to_goal);
        if (clear || now.rabbit.to_goal == 0) return {Winnable::yes, moves_through(now.rabbit)};

        spent_ = trail_.size();
        if (ways_to_rabbit_.empty()) {
            spent_ += (arena_.tiles_searched() - searched_before) / tiles_per_state;
        }
        if (spent_ >= terms.budget) return {Winnable::not_proven};
        progress_.report(static_cast<double>(spent_), static_cast<double>(terms.budget));

        const bool stands = terms.stumbles && (now.beat + 1) % stumble_period == 0;
        for (const auto step : rabbit_choices) {
            if (step && (stands || arena_.grid().is_wall(neighbour(now.rabbit.tile, *step))))
                continue;
            const Standing next = arena_.after_beat(now, step, steer);
            if (!next.caught) open_.push({next, {parent, step}}, earliest_arrival(next));
        }
    }
    return {Winnable::no};
}

std::optional<Direction> Prover::cat_step(Place cat, Place rabbit) {
    if (ways_to_rabbit_.empty()) return arena_.cat_step(cat, rabbit);
    auto& ways = ways_to_rabbit_[arena_.grid().index_of(rabbit.tile)];
    if (!ways) ways = std::make_unique<GoalField>(arena_.grid(), std::span(&rabbit.tile, 1));
    return ways->toward_goal(cat.tile);
}

/// The steps to the state taken last, and from there the shortest route.
std::vector<Move> Prover::moves_through(Place last) const {
    std::vector<Move> moves;
    for (std::size_t at = trail_.size() - 1; at != 0; at = trail_[at].parent) {
        moves.push_back({trail_[at].step});
    }
    std::reverse(moves.begin(), moves.end());
    for (const Direction step : arena_.field().route_from(last.tile)) moves.push_back({step});
    return moves;
}

}  // namespace warren
