#pragma once

#include <cstddef>
#include <vector>

#include "warren/rules/game.hpp"

namespace warren {

/// The most states of (rabbit, cat, beat in the pace) that one proof looks at.
inline constexpr std::size_t proof_budget = 1'000'000;

enum class Winnable { yes, no, not_proven };

/// What a search of a chase found.
struct Proof {
    Winnable winnable = Winnable::not_proven;
    std::vector<Move> moves;  ///< If winnable, a fastest win: a move a beat.
};

}  // namespace warren
