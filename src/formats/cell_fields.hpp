#pragma once

#include <span>

#include "warren/formats/fields.hpp"
#include "warren/maze/stored_network.hpp"

namespace warren {

// The part of a replay that only a maze of cells has.

struct CellFields {
    std::optional<CellShape> shape;  ///< None for a stock level, and for tiles.
    CellRecipe recipe;
    StoredNetwork held;
};

void write_cell_fields(FieldWriter& fields, const Setup& setup);
CellFields read_cell_fields(FieldReader& fields);
/// For fields that have a shape.
Status set_cell_board(Setup& setup, const CellFields& cells, int loops_percent);

std::string write_cell_moves(std::span<const Move> moves);
Result<std::vector<Move>> read_cell_moves(std::string_view text);

}  // namespace warren
