#include "chase/prover.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "chase/state_ranks.hpp"

namespace warren {
namespace {

/// Up to this size, one search is kept for each rabbit tile, and steers the cat from anywhere.
constexpr std::size_t max_tabled_tiles = 64 * 64;

/// On larger maps the cat's own searches count against the budget, at this rate.
constexpr std::size_t tiles_per_state = 32;

constexpr int stumble_period = 10;

std::uint64_t state_of(const Standing& standing, const Grid& grid, int phase, int period) {
    const std::uint64_t tiles = grid.size().area();
    return (grid.index_of(standing.rabbit.tile) * tiles + grid.index_of(standing.cat.tile)) *
               period +
           phase;
}
static_assert(Size{max_side, max_side}.area() <= 1 << 28 &&
              max_pace_beats < 1 << StateRanks::rank_bits);

int earliest_arrival(const Standing& standing) {
    return standing.beat + standing.rabbit.to_goal;
}

}  // namespace

Prover::Prover(const Arena& arena, Progress& progress) : arena_(arena), progress_(progress) {
    const std::size_t tiles = arena.grid().size().area();
    if (tiles <= max_tabled_tiles) ways_to_rabbit_.resize(tiles);
    for (int beat = 0; beat < arena.pace().beats; ++beat) {
        lulls_[beat] = 1;
        while (!arena.cat_moves_on(beat + lulls_[beat])) ++lulls_[beat];
    }
}

// While the cat rests, coming early is never worse than coming late, since the rabbit can wait. So
// a state is named by the cat's next move and ranked by the beats until then. Not so for a rabbit
// that stumbles: it has to pass through the later state.
Proof Prover::prove(Standing from, const Terms& terms) {
    spent_ = 0;
    tiles_searched_ = 0;
    trail_.clear();
    open_.restart({from, {}}, earliest_arrival(from));
    if (from.caught || !arena_.field().reaches_goal(from.rabbit.tile)) return {Winnable::no};

    const Pace pace = arena_.pace();
    const int period = std::lcm(pace.beats / std::gcd(pace.moves, pace.beats),
                                terms.stumbles ? stumble_period : 1);
    const bool harmless = !arena_.reaches_rabbit(from.cat.tile);
    StateRanks seen;
    for (Node node; open_.pop(node, terms.limit.value_or(std::numeric_limits<int>::max()));) {
        const Standing& now = node.standing;
        const int lull = terms.stumbles ? 1 : beats_until_cat_moves(now.beat);
        if (!seen.raise(state_of(now, arena_.grid(), (now.beat + lull) % period, period), lull))
            continue;
        trail_.push_back(node.link);

        // No cat outruns the rabbit, so a cat that is farther from the goal has lost.
        const bool clear = !terms.stumbles && (harmless || now.cat.to_goal > now.rabbit.to_goal);
        if (clear || now.rabbit.to_goal == 0) return {Winnable::yes, moves_through(now.rabbit)};

        spent_ = trail_.size() + tiles_searched_ / tiles_per_state;
        if (spent_ >= terms.budget) return {Winnable::not_proven};
        progress_.report(static_cast<double>(spent_), static_cast<double>(terms.budget));
        add_successors(now, terms.stumbles && (now.beat + 1) % stumble_period == 0);
    }
    return {Winnable::no};
}

int Prover::beats_until_cat_moves(int beat) const {
    return lulls_[beat % arena_.pace().beats];
}

// Stepping and then waiting is as good as the reverse, so a chosen wait lasts until the cat moves.
void Prover::add_successors(const Standing& now, bool must_stand) {
    const auto steer = [this](const RankedTile& cat, const RankedTile& rabbit) {
        return cat_step(cat, rabbit);
    };
    const auto parent = static_cast<std::uint32_t>(trail_.size() - 1);
    const auto add = [&](std::optional<Direction> step, int beats) {
        Node next{now, {parent, step, static_cast<std::uint8_t>(beats)}};
        next.standing.beat += beats - 1;
        arena_.play_beat(next.standing, step, steer);
        if (!next.standing.caught) open_.push(next, earliest_arrival(next.standing));
    };
    add(std::nullopt, must_stand ? 1 : beats_until_cat_moves(now.beat));
    if (must_stand) return;
    for (const Direction step : all_directions) {
        if (arena_.grid().is_floor(neighbour(now.rabbit.tile, step))) add(step, 1);
    }
}

std::optional<Direction> Prover::cat_step(const RankedTile& cat, const RankedTile& rabbit) {
    if (ways_to_rabbit_.empty()) return arena_.searched_cat_step(cat, rabbit, tiles_searched_);
    auto& ways = ways_to_rabbit_[arena_.grid().index_of(rabbit.tile)];
    if (!ways) ways = std::make_unique<GoalField>(arena_.grid(), std::span(&rabbit.tile, 1));
    return ways->toward_goal(cat.tile);
}

/// The steps to the state taken last, and from there the shortest route.
std::vector<Move> Prover::moves_through(RankedTile last) const {
    std::vector<Move> moves;
    for (std::size_t at = trail_.size() - 1; at != 0; at = trail_[at].parent) {
        moves.insert(moves.end(), trail_[at].beats, {trail_[at].step});
    }
    std::reverse(moves.begin(), moves.end());
    for (const Direction step : arena_.field().route_from(last.tile)) moves.push_back({step});
    return moves;
}

}  // namespace warren
