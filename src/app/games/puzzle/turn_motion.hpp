#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "drawing/spot.hpp"
#include "warren/app/events.hpp"
#include "warren/audio/sounds.hpp"
#include "warren/rules/puzzle/puzzle.hpp"

namespace warren {

/// A stretch of time in which one thing happens.
struct Spell {
    Millis start = 0;
    Millis length = 0;

    Millis end() const { return start + length; }
    /// From 0 before it to 1 after it.
    double share(Millis now) const;
    bool holds(Millis now) const { return now >= start && now < end(); }
};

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
