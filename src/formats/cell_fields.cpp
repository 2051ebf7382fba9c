#include "cell_fields.hpp"

#include <cassert>

namespace warren {

void write_cell_recipe(FieldWriter& fields, const Setup& setup) {
    const auto* const recipe = std::get_if<CellRecipe>(&setup.board);
    if (recipe == nullptr) return;
    // A figure is stored with the cells, which the game that it starts holds.
    assert(!recipe->figure);
    fields("shape", recipe->shape);
    list_recipe_fields(fields, *recipe);
}

std::optional<CellRecipe> read_cell_recipe(FieldReader& fields) {
    std::optional<CellShape> shape;
    fields("shape", shape);
    if (!shape) return std::nullopt;
    CellRecipe recipe{*shape};
    list_recipe_fields(fields, recipe);
    return recipe;
}

std::string write_cell_moves(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves)
        text.append(text.empty() ? "" : ",").append(std::to_string(move.cell));
    return text;
}

Result<std::vector<Move>> read_cell_moves(std::string_view text) {
    if (trimmed(text).empty()) return {};
    const auto numbers = split(text, ',');
    std::vector<Move> moves(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::string_view number = trimmed(numbers[i]);
        moves[i].cell = parse_number<CellId>(number).value_or(no_cell);
        if (moves[i].cell < 0)
            return fail("shaped.bad_move"_text, i + 1, quoted_text(number.substr(0, 20)));
    }
    return moves;
}

}  // namespace warren
