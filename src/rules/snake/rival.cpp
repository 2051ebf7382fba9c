#include "snake/players.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "snake/duel_position.hpp"
#include "snake/terrain.hpp"

namespace warren {
namespace {

using Ways = std::array<Direction, 4>;

/// The steps from each tile to the food, which take no account of the snakes.
class StepsToFood {
public:
    StepsToFood(const SnakeArena& arena, Tactics tactics)
        : terrain_(arena.terrain()), food_(arena.food()) {
        if (!food_ || tactics != Tactics::for_hedges) return;
        walked_.resize(terrain_.size().area());
        std::vector<Point> reached{*food_};
        for (std::size_t taken = 0; taken < reached.size(); ++taken) {
            for (const Direction way : all_directions) {
                const Point next = neighbour(reached[taken], way);
                if (!terrain_.is_open(next) || next == food_ || from(next) > 0) continue;
                walked_[terrain_.index_of(next)] = from(reached[taken]) + 1;
                reached.push_back(next);
            }
        }
    }

    int from(Point tile) const {
        return walked_.empty() ? manhattan_distance(tile, food_.value_or(tile))
                               : walked_[terrain_.index_of(tile)];
    }

private:
    const SnakeTerrain& terrain_;
    std::optional<Point> food_;
    std::vector<int> walked_;
};

/// It dawdles, lets the food be while it is the longer snake (which also keeps the game slow), and
/// now and then overlooks a snake that cuts across its way. It never overlooks a wall or itself.
Direction gentle_turn(const SnakeArena& arena, std::size_t seat, const Ways& ways,
                      const StepsToFood& steps, Random& random) {
    const Snake& own = arena.snakes()[seat];
    const Snake& other = arena.snakes()[1 - seat];
    const bool hungry = random.below(4) == 0 && own.length() <= other.length();
    const bool restless = random.below(10) == 0;
    const bool careless = random.below(3) == 0;

    const auto appeal = [&](Direction way) {
        const Point tile = neighbour(own.head(), way);
        if (way == opposite(own.heading) || !arena.terrain().is_open(tile)) return 0;
        const auto is_here = [tile](Segment segment) { return segment.tile == tile; };
        const Snake& feared = careless ? own : other;
        if (std::any_of(own.body.begin(), own.body.end(), is_here) ||
            std::any_of(feared.body.begin(), feared.body.end(), is_here)) {
            return 1;
        }
        if (!careless && manhattan_distance(tile, other.head()) == 1) return 2;
        const bool nearer = steps.from(tile) < steps.from(own.head());
        return 3 + (hungry && nearer ? 2 : 0) + (way == own.heading && !restless ? 1 : 0);
    };
    return *std::max_element(ways.begin(), ways.end(),
                             [&](Direction a, Direction b) { return appeal(a) < appeal(b); });
}

/// Alpha-beta search that assumes the worst: the other snake answers each move as if it had seen
/// it.
class DuelSearch {
public:
    DuelSearch(const SnakeArena& arena, std::size_t seat, Opponent strength, const Ways& ways,
               const StepsToFood& steps)
        : position_(arena, seat),
          steps_(steps),
          fierce_(strength == Opponent::fierce),
          ways_(ways) {}

    /// Searches one beat deeper each time, while the count of positions judged is still small.
    /// Each further beat multiplies that count by nine at most.
    Direction best_way() {
        const int enough = !fierce_ ? 0 : position_.gap() <= close_gap ? 48 : 12;
        int depth = 0;
        do {
            search(++depth, -unbounded, unbounded, true);
        } while (positions_ < enough && depth < max_depth);
        return best_way_;
    }

    /// Rules out the ways on which it can be killed within a few beats, unless that is all of them.
    void shun_traps() {
        constexpr int beats_ahead = 5;
        constexpr int alive = -victory / 2;
        only_survives_ = true;
        for (const Direction way : ways_) {
            if (!position_.may_go(own_side, way) ||
                worst_answer(way, beats_ahead, alive - 1, alive) < alive)
                shunned_.push_back(way);
        }
        if (shunned_.size() == ways_.size()) shunned_.clear();
        only_survives_ = false;
    }

private:
    static constexpr int close_gap = 6;
    static constexpr int max_depth = 6;

    static constexpr int unbounded = std::numeric_limits<int>::max();
    static constexpr int victory = 10'000'000;
    static constexpr int per_segment = 2000;
    static constexpr int per_missing_tile = 3000;
    static constexpr int food_in_hand = 1700;
    static constexpr int per_step_to_food = 30;
    static constexpr int drawn = -8 * per_segment;

    int search(int depth, int floor, int ceiling, bool at_root = false) {
        if (depth == 0) return only_survives_ ? 0 : judge();
        for (const Direction way : ways_) {
            if (!position_.may_go(own_side, way)) continue;
            if (at_root && std::ranges::count(shunned_, way) > 0) continue;
            const int worth = worst_answer(way, depth, floor, ceiling);
            if (worth <= floor) continue;
            floor = worth;
            if (at_root) best_way_ = way;
            if (floor >= ceiling) break;
        }
        return floor;
    }

    int worst_answer(Direction own_way, int depth, int floor, int ceiling) {
        for (const Direction way : ways_) {
            if (!position_.may_go(other_side, way)) continue;
            ceiling = std::min(ceiling, worth_of({own_way, way}, depth, floor, ceiling));
            if (ceiling <= floor) break;
        }
        return ceiling;
    }

    int worth_of(const std::array<Direction, 2>& ways, int depth, int floor, int ceiling) {
        const bool dies = position_.is_fatal(own_side, ways);
        const bool kills = position_.is_fatal(other_side, ways);
        if (dies && kills) return drawn;
        if (dies || kills) return kills ? victory + depth : -victory - depth;

        position_.play(ways);
        const int worth = search(depth - 1, floor, ceiling);
        position_.take_back();
        return worth;
    }

    /// Both strengths keep out of pockets. The clever one then runs for any food; the fierce one
    /// only for food that it will reach first, and otherwise takes ground and walls the other in.
    int judge() {
        ++positions_;
        const std::array<Claim, 2> claims = position_.claims();
        const auto standing = [&](std::size_t side) {
            const int missing = std::max(0, position_.length(side) - claims[side].tiles);
            return position_.length(side) * per_segment - missing * per_missing_tile;
        };
        if (!fierce_)
            return standing(own_side) - steps_.from(position_.own_head()) * per_step_to_food;

        const auto prospects = [&](std::size_t side) {
            const std::optional<int> beats = claims[side].beats_to_food;
            return claims[side].tiles + (beats ? food_in_hand - *beats * per_step_to_food : 0);
        };
        return standing(own_side) + prospects(own_side) - standing(other_side) -
               prospects(other_side);
    }

    DuelPosition position_;
    const StepsToFood& steps_;
    bool fierce_;
    Ways ways_;
    std::vector<Direction> shunned_;
    bool only_survives_ = false;
    Direction best_way_ = Direction::up;
    int positions_ = 0;
};

}  // namespace

Direction rival_turn(const SnakeArena& arena, std::size_t seat, Opponent strength,
                     std::uint64_t whim, Tactics tactics) {
    const StepsToFood steps(arena, tactics);
    Random random(whim);
    Ways ways = all_directions;
    random.shuffle(ways);
    if (strength == Opponent::gentle) return gentle_turn(arena, seat, ways, steps, random);

    // Going straight wins ties, which looks purposeful.
    std::swap(ways.front(), *std::find(ways.begin(), ways.end(), arena.snakes()[seat].heading));
    DuelSearch search(arena, seat, strength, ways, steps);
    if (tactics == Tactics::for_hedges) search.shun_traps();
    return search.best_way();
}

}  // namespace warren
