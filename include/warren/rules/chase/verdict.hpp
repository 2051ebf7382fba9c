#pragma once

#include <cstddef>
#include <optional>

#include "warren/maze/search.hpp"
#include "warren/rules/proof.hpp"
#include "warren/rules/setup.hpp"

namespace warren {

/// What the editor says of a map. Steps and beats count from where the rabbit stands.
struct Verdict {
    std::optional<Route> route;  ///< A shortest one to the nearest goal, the cat aside.

    Route way_to_win;  ///< The steps that solving would play, without its waits.
    std::size_t unreachable_count = 0;
    Grid unreachable;  ///< Its floor is the floor that the rabbit cannot reach.

    /// With the cat if there is one, and within the limit.
    Winnable winnable = Winnable::no;

    /// The fewest steps, or with a cat beats, that reach a goal, the limit aside. None if the
    /// search found no win.
    std::optional<int> fastest;

    /// The limit is proven too tight: by `fastest`, or by a bound where that is not known.
    bool misses_limit = false;

    bool has_cat = false;
};

/// Spends at most proof_budget states on the cat. A start, goal or cat in a wall counts as absent.
Verdict judge(const Map& map, std::optional<Midgame> midgame = std::nullopt,
              Progress& progress = Progress::unwatched());

}  // namespace warren
