#pragma once

#include <algorithm>
#include <vector>

#include "warren/maze/random.hpp"
#include "warren/rules/expedition/expedition_game.hpp"

namespace warren::testing {

/// How a simulated player goes about an expedition.
struct Explorer {
    int slip_percent;  ///< In daylight, how often it takes a given wrong turning.
    int stray;         ///< How far it then goes before it sees its mistake.
    bool is_thrifty;   ///< It fetches the carrots that pay, and in the dark makes for the goal.
};

inline constexpr Explorer careless_explorer{50, 8, false};
inline constexpr Explorer careful_explorer{15, 4, true};

/// Plays one expedition until its steps are spent.
class ExplorerRun {
public:
    ExplorerRun(Explorer explorer, ExpeditionGame& game)
        : explorer_(explorer), game_(game), random_(game.setup().seed) {}

    void play(int most_mazes) {
        while (game_.outcome() == Outcome::playing && game_.score() < most_mazes) {
            if (game_.is_at_goal()) game_.play({.cell = game_.rabbit()});
            visited_.assign(game_.cells().count(), false);
            game_.leg().is_dark ? search() : follow_route();
        }
    }

private:
    bool is_walking() const { return game_.outcome() == Outcome::playing && !game_.is_at_goal(); }

    void step(CellId cell) {
        if (is_walking()) game_.play({.cell = cell});
    }

    std::vector<CellId> new_ways() {
        visited_[game_.rabbit()] = true;
        std::vector<CellId> ways;
        for (const CellId way : game_.cells().ways(game_.rabbit())) {
            if (!visited_[way]) ways.push_back(way);
        }
        random_.shuffle(ways);
        return ways;
    }

    void follow_route() {
        for (const CellId next : game_.way_to_goal(game_.cells().count())) {
            visited_[next] = true;
            if (explorer_.is_thrifty) fetch_carrot(next);
            for (const CellId way : new_ways()) {
                if (static_cast<int>(random_.below(100)) < explorer_.slip_percent)
                    stray_into(way, explorer_.stray);
            }
            step(next);
        }
    }

    void stray_into(CellId cell, int steps) {
        const CellId back = game_.rabbit();
        step(cell);
        const std::vector<CellId> ways = new_ways();
        if (steps > 1 && !ways.empty()) stray_into(ways.front(), steps - 1);
        step(back);
    }

    void fetch_carrot(CellId next) {
        for (const CellId carrot : std::vector(game_.leg().carrots)) {
            std::vector<CellId> way =
                GoalDistances(game_.cells(), carrot).route(game_.cells(), game_.rabbit());
            if (2 * (std::ssize(way) - 1) >= steps_a_carrot || way.size() < 2 || way[1] == next ||
                visited_[way[1]]) {
                continue;
            }
            for (std::size_t i = 1; i < way.size(); ++i) step(way[i]);
            for (std::size_t i = way.size() - 1; i > 0; --i) step(way[i - 1]);
        }
    }

    /// Depth first. The lantern shows a dead end that is one cell deep, so neither enters one.
    void search() {
        const Network& cells = game_.cells();
        const CellId goal = game_.network()->goal;
        const CellId here = game_.rabbit();
        std::vector<CellId> ways = new_ways();
        if (explorer_.is_thrifty) {
            std::ranges::stable_sort(ways, {}, [&](CellId way) {
                const Point gap = cells.anchor(way) - cells.anchor(goal);
                return std::int64_t{gap.x} * gap.x + std::int64_t{gap.y} * gap.y;
            });
        }
        for (const CellId way : ways) {
            if (!is_walking() || visited_[way] || (cells.way_count(way) == 1 && way != goal))
                continue;
            step(way);
            search();
            step(here);
        }
    }

    Explorer explorer_;
    ExpeditionGame& game_;
    Random random_;
    std::vector<bool> visited_;
};

}  // namespace warren::testing
