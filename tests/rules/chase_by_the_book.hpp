#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "support/plain_search.hpp"
#include "warren/rules/game.hpp"

namespace warren::testing {

/// The chase's rules written out a second time, word for word and with no short cuts.
class ChaseByTheBook {
public:
    struct Position {
        Point rabbit;
        Point cat;
        Outcome outcome = Outcome::playing;
    };

    explicit ChaseByTheBook(const Map& map) : map_(map) {}

    /// The limit aside.
    Position play(Position now, int beat, std::optional<Direction> step) {
        if (step && map_.grid.is_floor(neighbour(now.rabbit, *step))) {
            now.rabbit = neighbour(now.rabbit, *step);
        }
        if (now.rabbit == now.cat) return {now.rabbit, now.cat, Outcome::lost};
        if (std::ranges::count(map_.goals, now.rabbit) > 0)
            return {now.rabbit, now.cat, Outcome::won};
        const auto [n, m] = map_.pace;
        if (beat * n / m > (beat - 1) * n / m) {
            if (!ways_to_.contains(now.rabbit)) {
                ways_to_.emplace(now.rabbit, Distances(map_.grid, {now.rabbit}));
            }
            const auto pounce = ways_to_.at(now.rabbit).first_step(now.cat);
            if (pounce) now.cat = neighbour(now.cat, *pounce);
        }
        return {now.rabbit, now.cat, now.rabbit == now.cat ? Outcome::lost : Outcome::playing};
    }

    /// Tries every move on every beat after `beat`, until it wins or nothing new can happen.
    std::optional<int> fastest_win(Position from, int beat = 0, bool stumbles = false) {
        const int period = map_.pace.beats * (stumbles ? 10 : 1);
        std::set<std::tuple<Point, Point, int>> seen;
        for (std::vector<Position> alive{from}; !alive.empty();) {
            ++beat;
            std::vector<std::optional<Direction>> steps{std::nullopt};
            if (!stumbles || beat % 10 != 0) {
                steps.insert(steps.end(), all_directions.begin(), all_directions.end());
            }
            for (const Position now : std::exchange(alive, {})) {
                for (const auto step : steps) {
                    const Position next = play(now, beat, step);
                    if (next.outcome == Outcome::won) return beat;
                    if (next.outcome == Outcome::lost) continue;
                    if (seen.emplace(next.rabbit, next.cat, beat % period).second)
                        alive.push_back(next);
                }
            }
        }
        return std::nullopt;
    }

private:
    const Map& map_;
    std::map<Point, Distances> ways_to_;
};

}  // namespace warren::testing
