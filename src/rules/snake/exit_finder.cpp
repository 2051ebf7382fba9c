// The way out is a chain of legs, each a shortest route to the next food or to the exit. When a leg
// finds no route, some legs are taken back and the snake strays a little before it tries again.
#include "snake/players.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "snake/terrain.hpp"
#include "warren/maze/search.hpp"

namespace warren {
namespace {

/// In tiles looked at: a few seconds at most.
constexpr std::size_t exit_search_budget = 200'000'000;
constexpr int max_failed_legs = 2000;

/// Breadth-first over tile and heading. It knows when each tile of the body comes free.
class LegSearch {
public:
    explicit LegSearch(const SnakeArena& arena)
        : arena_(arena),
          terrain_(arena.terrain()),
          snake_(arena.snakes().front()),
          free_from_(terrain_.size().area()),
          least_loose_(terrain_.size().area() * all_directions.size(), snake_.length()) {
        int beat = snake_.length();
        for (const Segment& segment : snake_.body)
            free_from_[terrain_.cell_of(segment.tile)] = beat--;
    }

    /// Ties between routes go by the order of `ways`.
    std::optional<Route> run(const std::array<Direction, 4>& ways, std::size_t& work) {
        work += least_loose_.size();
        nodes_.push_back({{snake_.head(), snake_.heading}, snake_.loose});
        for (std::size_t from = 0; from < nodes_.size() && work < exit_search_budget; ++from) {
            work += snake_.body.size();
            for (const Direction way : ways) {
                if (extend(from, way) && is_destination(nodes_.back().head.tile))
                    return last_route();
            }
        }
        return std::nullopt;
    }

private:
    struct Node {
        Segment head;
        int loose = 0;
        int beat = 0;
        std::size_t parent = 0;
    };

    bool is_destination(Point tile) const {
        return arena_.exit_open() ? terrain_.is_exit(tile) : tile == arena_.food();
    }

    /// Whether the part of the body that this route has laid down still covers `cell`.
    bool route_covers(std::size_t node, std::size_t cell) const {
        for (int left = snake_.length() - 1; left > 0 && node != 0; --left) {
            if (terrain_.cell_of(nodes_[node].head.tile) == cell) return true;
            node = nodes_[node].parent;
        }
        return false;
    }

    bool extend(std::size_t from, Direction way) {
        const Node node = nodes_[from];
        if (way == opposite(node.head.entered)) return false;
        const Point tile = terrain_.step(node.head.tile, way);
        if (!terrain_.is_open(tile) && !is_destination(tile)) return false;

        const std::size_t cell = terrain_.cell_of(tile);
        const int loose = terrain_.loose_at(tile, node.loose);
        int& least = least_loose_[terrain_.index_of(tile) * all_directions.size() +
                                  static_cast<std::size_t>(way)];
        if (loose >= least || node.beat + 1 < free_from_[cell] || route_covers(from, cell)) {
            return false;
        }
        least = loose;
        nodes_.push_back({{tile, way}, loose, node.beat + 1, from});
        return true;
    }

    Route last_route() const {
        Route route;
        for (std::size_t node = nodes_.size() - 1; node != 0; node = nodes_[node].parent) {
            route.push_back(nodes_[node].head.entered);
        }
        std::reverse(route.begin(), route.end());
        return route;
    }

    const SnakeArena& arena_;
    const SnakeTerrain& terrain_;
    const Snake& snake_;
    std::vector<int> free_from_;
    std::vector<int> least_loose_;
    std::vector<Node> nodes_;
};

class ExitFinder {
public:
    explicit ExitFinder(const SnakeArena& arena) : legs_{{arena, 0}} {}

    std::optional<std::vector<Move>> run(Progress& progress) {
        int failures = 0;
        bool stuck = false;
        while (!legs_.back().arena.escaped()) {
            if (failures == max_failed_legs || work_ >= exit_search_budget) return std::nullopt;
            progress.report(static_cast<double>(work_), exit_search_budget);
            stuck = !add_leg(stuck);
            if (stuck) take_back(random_.below(2 + ++failures / 8));
        }
        return moves_;
    }

private:
    struct LegEnd {
        SnakeArena arena;
        std::size_t moves;
    };

    bool add_leg(bool stray_first) {
        SnakeArena arena = legs_.back().arena;
        if (stray_first) stray(arena);
        if (!arena.over()) {
            const std::optional<Route> route = LegSearch(arena).run(ways_, work_);
            if (!route) return false;
            for (const Direction way : *route) play(arena, way);
        }
        if (arena.crashed()) return false;
        legs_.push_back({std::move(arena), moves_.size()});
        return true;
    }

    void stray(SnakeArena& arena) {
        const Snake& snake = arena.snakes().front();
        for (auto left = random_.below(2 * snake.body.size()); left > 0 && !arena.over(); --left) {
            random_.shuffle(ways_);
            const auto way = std::find_if(ways_.begin(), ways_.end(), [&](Direction candidate) {
                const Point tile = arena.terrain().step(snake.head(), candidate);
                return arena.terrain().is_thoroughfare(tile) && !arena.is_taken(tile);
            });
            if (way == ways_.end()) return;
            play(arena, *way);
        }
    }

    void play(SnakeArena& arena, Direction way) {
        moves_.push_back({way});
        arena.step(moves_.back());
    }

    void take_back(std::size_t count) {
        for (; count > 0 && legs_.size() > 1; --count) legs_.pop_back();
        moves_.resize(legs_.back().moves);
    }

    std::vector<LegEnd> legs_;
    std::vector<Move> moves_;
    std::array<Direction, 4> ways_ = all_directions;
    Random random_{0};
    std::size_t work_ = 0;
};

}  // namespace

std::optional<std::vector<Move>> find_way_out(const SnakeArena& arena, Progress& progress) {
    return ExitFinder(arena).run(progress);
}

}  // namespace warren
