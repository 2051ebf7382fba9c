#pragma once

#include "editor/document.hpp"
#include "warren/base/result.hpp"

namespace warren {

// What the tools do to a document. None commits, and none leaves anything in a wall or off the
// map. A failure says what was refused; painting still does all the rest. On a duel's map, whose
// halves must match, painting is mirrored.

/// Each tile shares a side with the one before, so a wall has no gaps and a path can be walked.
Status paint_line(MapDocument& document, Point from, Point to, Tile tile);

Status paint_rectangle(MapDocument& document, Point corner, Point opposite, Tile tile, bool solid);

/// Turns the wall or floor that is joined to `from` into `tile`.
Status fill_area(MapDocument& document, Point from, Tile tile);

// Placing a thing on a wall opens it.

/// On the start itself, it turns a snake clockwise.
Status place_start(MapDocument& document, Point tile);

/// Moves the nearest goal there, or makes the first.
Status place_goal(MapDocument& document, Point tile);

/// Makes a maze a chase.
Status place_cat(MapDocument& document, Point tile);

/// Whether a new tunnel could have a mouth there.
Status check_tunnel_mouth(const MapDocument& document, Point tile);
Status place_tunnel(MapDocument& document, Tunnel tunnel);

/// Lays the piece on each tile of a line, in place of any other. An arrow points along the line,
/// and one that is pressed by itself turns clockwise.
Status place_pieces(MapDocument& document, Point from, Point to, Piece piece);

/// Leaves floor with no piece on it.
Status erase_line(MapDocument& document, Point from, Point to);

/// Takes away the cat, tunnel or goal there, if the map can do without it.
Status remove_thing(MapDocument& document, Point tile);

/// The right and bottom edges move, and take their hedge along. A failure changes nothing.
Status resize_map(MapDocument& document, Size size);

Status check_edited_size(Size size);

/// Makes it that game's map, without what that game has no use for. A cat and a fox stand in for
/// each other.
void fit_to_game(Map& map, Mode mode);

/// The same as part of a step. A map that could not be saved without a goal gets one.
Status change_game(MapDocument& document, Mode mode);

/// Puts another map in the document's place, and ends the game that the editor interrupted.
void replace_map(MapDocument& document, Map map);

/// Whether the Cat tool is of use in that game, which it may turn into one with a cat.
bool takes_cat(Mode mode);

/// The grid with a start, and whatever else that game needs.
Map furnished_map(Grid grid, Mode mode);

}  // namespace warren
