#pragma once

#include <optional>
#include <vector>

#include "editor/document.hpp"
#include "warren/app/rect.hpp"

namespace warren {

/// Something that stands or lies on a tile.
struct PatchThing {
    /// `runner` and `prowler` are the rabbit and the cat of a game that the editor interrupted.
    enum class Kind { start, goal, cat, mouth, piece, runner, prowler };

    Kind kind;
    Point tile;
    int number = 0;  ///< Keeps the goals in order. Tunnel n has the mouths 2n and 2n + 1.
    Piece piece{};
    std::optional<Direction> heading;
};

/// A rectangle of a map with everything on it. Tiles count from its own corner.
struct MapPatch {
    Grid grid;
    std::vector<PatchThing> things;
};

enum class Turn { mirror_sideways, mirror_upside_down, clockwise, anticlockwise };

/// All but the pieces: the animals of a game in play, and then what the map has.
std::vector<PatchThing> things_in(const MapDocument& document);
TextId name_of(PatchThing::Kind kind, Mode mode);

MapPatch patch_of(const MapDocument& document);
MapPatch part_of(const MapPatch& whole, Rect area);

/// Makes the document's map that patch, as part of the open step. Half a tunnel is left out.
void apply_patch(MapDocument& document, MapPatch whole);

/// Arrows and headings turn too.
MapPatch turned(const MapPatch& patch, Turn turn);

/// Leaves bare floor there.
void clear_area(MapPatch& whole, Rect area);

/// Puts the patch in place of what was there. Its start, cat and fox replace any others.
void lay_patch(MapPatch& whole, const MapPatch& patch, Point corner);

Direction turned(Direction direction, Turn turn);

/// None unless the piece is an arrow.
std::optional<Direction> pointing_of(Piece piece);
Piece arrow_pointing(Direction direction);

/// Whether a map has one such piece at most.
constexpr bool is_single(Piece piece) {
    return piece == Piece::fox;
}

}  // namespace warren
