#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "chase/arena.hpp"
#include "maze/boards.hpp"

namespace warren {

/// What a proof may assume and spend.
struct Terms {
    std::optional<int> limit;
    std::size_t budget = proof_budget;
    bool stumbles = false;  ///< The rabbit stands still on every tenth beat. For levels only.
};

/// Finds the fastest win by A* over (rabbit, cat, beat in the pace). The cat has no choices, so a
/// win is a path, and a search that runs out of states has shown that there is none.
class Prover {
public:
    Prover(const Arena& arena, Progress& progress);

    Proof prove(Standing from, const Terms& terms);

    /// How much of its budget the last proof used.
    std::size_t spent() const { return spent_; }

    /// The last proof showed that no win comes before this beat.
    int earliest_win() const { return open_.estimate(); }

private:
    /// How a state was reached: from which entry of `trail_`, by which step, in how many beats.
    struct Link {
        std::uint32_t parent = 0;
        std::optional<Direction> step;
        std::uint8_t beats = 1;
    };
    struct Node {
        Standing standing;
        Link link;
    };

    int beats_until_cat_moves(int beat) const;
    void add_successors(const Standing& now, bool must_stand);
    std::optional<Direction> cat_step(const RankedTile& cat, const RankedTile& rabbit);
    std::vector<Move> moves_through(RankedTile last) const;

    const Arena& arena_;
    Progress& progress_;
    std::vector<std::unique_ptr<GoalField>> ways_to_rabbit_;  ///< By tile; on small maps only.
    std::array<int, max_pace_beats> lulls_{};  ///< beats_until_cat_moves(), by beat in the pace.
    OpenList<Node, max_pace_beats> open_;
    std::vector<Link> trail_;
    std::size_t tiles_searched_ = 0;  ///< By the cat, in this proof.
    std::size_t spent_ = 0;
};

struct PlacedCat {
    RankedTile place;
    bool beatable = false;
};

/// Chooses a tile for the cat on a map that has none. It spends up to proof_budget states looking
/// for a distant one that the rabbit can beat. It uses no seed, so a file always gets the same cat.
PlacedCat place_cat(const Arena& arena, RankedTile rabbit, int beat, std::optional<int> limit,
                    Progress& progress);

GeneratedMap chase_level(const Setup& setup, Progress& progress);

}  // namespace warren
