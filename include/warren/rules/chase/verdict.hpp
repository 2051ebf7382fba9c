#pragma once

#include <cstddef>
#include <optional>

#include "warren/maze/search.hpp"
#include "warren/rules/game.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// What the editor says of a map. Steps and beats count from where the rabbit stands.
struct Verdict {
    std::optional<Route> route;  ///< A shortest route to the nearest goal, ignoring the cat.

    Route way_to_win;  ///< The steps that solving would play, without its waits.
    std::size_t unreachable_count = 0;
    Grid unreachable;  ///< Has floor only on the tiles that the rabbit cannot reach.

    /// Takes the cat and the limit into account.
    Winnable winnable = Winnable::no;

    /// The fewest steps that reach a goal, or the fewest beats if there is a cat. It ignores the
    /// limit. None if the search found no win.
    std::optional<int> fastest;

    /// Whether the limit is proven too tight. That can be known even where `fastest` is not.
    bool misses_limit = false;

    bool has_cat = false;
};

/// Spends at most proof_budget states on the cat. A start, goal or cat in a wall counts as absent.
Verdict judge(const Map& map, std::optional<Midgame> midgame = std::nullopt,
              Progress& progress = Progress::unwatched());

}  // namespace warren
