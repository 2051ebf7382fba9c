#pragma once

#include <cstdint>
#include <mutex>
#include <optional>

#include "warren/maze/kept_search.hpp"
#include "warren/maze/pursuit.hpp"
#include "warren/rules/chase/chase_game.hpp"

namespace warren {

/// The floor of a chase, with what has been searched on it. Copies of a game share one, on any
/// thread.
class Arena {
public:
    /// The map must outlive it. Only its grid, goals and pace matter.
    Arena(const Map& map, Point rabbit, Progress& progress);

    const Grid& grid() const { return map_.grid; }
    Pace pace() const { return map_.pace; }
    const GoalField& field() const { return field_; }
    RankedTile place_at(Point tile) const { return RankedTile::at(tile, field_); }
    bool is_goal(const RankedTile& place) const {
        return place.to_goal == 0 && field_.reaches_goal(place.tile);
    }

    /// Whether a cat there has a route to the rabbit. That stays so wherever the two walk.
    bool reaches_rabbit(Point cat) const;

    /// None if there is no route, or the two share a tile. It is quickest when each call is for a
    /// position close to the last, as in play.
    std::optional<Direction> cat_step(RankedTile cat, RankedTile rabbit) const;

    /// The same step, from a search of its own, whose tiles it adds to `tiles_searched`. With loops
    /// that cost does not depend on what was asked before, so a proof can budget for it.
    std::optional<Direction> searched_cat_step(RankedTile cat, RankedTile rabbit,
                                               std::size_t& tiles_searched) const;

    /// The same as floor(t * n / m) > floor((t - 1) * n / m).
    bool cat_moves_on(int beat) const {
        return beat % pace().beats * pace().moves % pace().beats < pace().moves;
    }

    /// Plays one beat, ignoring the limit. `steer` must answer as cat_step() does. It works in
    /// place, because copying a Standing would cost the prover more than the rules do.
    template <typename Steer>
    void play_beat(Standing& standing, std::optional<Direction> step, Steer&& steer) const {
        ++standing.beat;
        if (step && grid().is_floor(neighbour(standing.rabbit.tile, *step))) {
            standing.rabbit.move(*step, field_);
        }
        if (standing.rabbit.tile != standing.cat.tile && !is_goal(standing.rabbit) &&
            cat_moves_on(standing.beat)) {
            const std::optional<Direction> pounce = steer(standing.cat, standing.rabbit);
            if (pounce) standing.cat.move(*pounce, field_);
        }
        standing.caught = standing.rabbit.tile == standing.cat.tile;
    }

private:
    const Map& map_;
    GoalField field_;
    mutable std::mutex mutex_;
    mutable Pursuit pursuit_;
    mutable std::optional<KeptSearch> kept_;  ///< On a large map with loops.
};

}  // namespace warren
