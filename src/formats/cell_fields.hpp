#pragma once

#include <span>

#include "warren/formats/fields.hpp"

namespace warren {

// The part of a replay that only a maze of cells has.

void list_recipe_fields(auto& field, auto& recipe) {
    field("shape-level", recipe.level);
    field("across", recipe.across);
    field("down", recipe.down);
    field("outline", recipe.outline);
}

/// All of a recipe but its loops, if the board is one.
void write_cell_recipe(FieldWriter& fields, const Setup& setup);
std::optional<CellRecipe> read_cell_recipe(FieldReader& fields);

std::string write_cell_moves(std::span<const Move> moves);
Result<std::vector<Move>> read_cell_moves(std::string_view text);

}  // namespace warren
