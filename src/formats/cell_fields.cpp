#include "cell_fields.hpp"

#include <cassert>
#include <utility>

namespace warren {
namespace {

void list_recipe_fields(auto& field, auto& recipe) {
    field("shape-level", recipe.level);
    field("across", recipe.across);
    field("down", recipe.down);
    field("outline", recipe.outline);
}

void list_held_fields(auto& field, auto& title, auto& held) {
    field("title", title);
    field("cells", held.size);
    field("start-cell", held.start);
    field("goal-cell", held.goal);
    field("cell-rows", held.rows);
}

}  // namespace

void write_cell_fields(FieldWriter& fields, const Setup& setup) {
    if (const auto* const recipe = std::get_if<CellRecipe>(&setup.board)) {
        // A figure is not stored. The game that it starts holds the cells.
        assert(!recipe->figure);
        fields("shape", recipe->shape);
        list_recipe_fields(fields, *recipe);
    } else if (const auto* const held = std::get_if<HeldCells>(&setup.board)) {
        const StoredNetwork stored = store_network(*held->maze);
        fields("shape", stored.shape);
        list_held_fields(fields, held->title, stored);
    }
}

CellFields read_cell_fields(FieldReader& fields) {
    CellFields cells;
    fields("shape", cells.shape);
    if (!cells.shape) return cells;
    cells.recipe.shape = cells.held.shape = *cells.shape;
    list_held_fields(fields, cells.recipe.title, cells.held);
    if (cells.held == StoredNetwork{*cells.shape}) list_recipe_fields(fields, cells.recipe);
    return cells;
}

Status set_cell_board(Setup& setup, const CellFields& cells, int loops_percent) {
    if (cells.held == StoredNetwork{*cells.shape}) {
        CellRecipe recipe = cells.recipe;
        recipe.loops_percent = loops_percent;
        setup.board = std::move(recipe);
        return {};
    }
    Result<NetworkMaze> maze = restore_network(cells.held);
    if (!maze) return maze.failure();
    setup.board =
        HeldCells{std::make_shared<const NetworkMaze>(std::move(*maze)), cells.recipe.title};
    return {};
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
