#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "drawing/spot.hpp"
#include "play/spell.hpp"
#include "warren/audio/sounds.hpp"
#include "warren/rules/puzzle/puzzle.hpp"

namespace warren {

/// The way that one thing goes in a turn.
struct Glide {
    std::vector<Point> tiles;  ///< Where it was, and then each that it enters. Empty if it stays.
    Spell spell;

    /// How many tiles it has covered.
    double along(Millis now) const;
    /// These two need tiles.
    Spot spot(Millis now) const;
    Direction heading(Millis now) const;
};

/// How the board gets from one position to the next on the screen. The rules are there already, so
/// a new turn simply takes its place.
struct TurnMotion {
    /// `beat` is the time of one step, and 0 for no motion.
    static TurnMotion of_turn(const Puzzle& puzzle, const Position& before, const Position& after,
                              const TurnReport& turn, Millis now, Millis beat);
    /// Straight back, with no more ado.
    static TurnMotion of_undo(const Puzzle& puzzle, const Position& before, const Position& after,
                              Millis now, Millis length);

    Millis end() const;

    Glide rabbit;
    bool rabbit_hops = false;
    Glide crate;
    Glide fox;
    Spell tunnel;
    bool sinks = false;
    Spell sinking;
    std::optional<Piece> used;  ///< On the rabbit's last tile.
    Spell taking;
    Spell unbarring;  ///< Of the burrows, with the last carrot.
    Spell homecoming;
    std::vector<std::pair<Effect, Millis>> sounds;
};

}  // namespace warren
