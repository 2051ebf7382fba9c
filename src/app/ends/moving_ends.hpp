#pragma once

#include <optional>

#include "play/game_starter.hpp"

namespace warren {

/// New places for a map's ends. One that is not given stays.
struct Ends {
    std::optional<Point> start;
    std::optional<Point> goal;
};

/// Whether the ends may go there. Quick on a map of any size.
Status check_ends(const Map& map, Ends ends);

/// The map with its ends moved, to play in that mode. It keeps a limit only if a route meets it,
/// and in a chase loses its cat, so that the rules put one where it can be escaped.
Result<Map> with_ends(Map map, Mode mode, Ends ends, Progress& progress = Progress::unwatched());

/// Plays the map in play with its ends moved, as a map of its own.
void play_with_ends(Ui& ui, GameStarter& starter, const Game& game, Ends ends);

/// Of several goals, the nearest becomes the start.
void swap_ends(Ui& ui, GameStarter& starter, const Game& game);

}  // namespace warren
