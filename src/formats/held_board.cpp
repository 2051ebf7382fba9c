#include "warren/formats/held_board.hpp"

#include <utility>

#include "cell_fields.hpp"
#include "packed_pixels.hpp"
#include "warren/maze/picture_network.hpp"
#include "warren/maze/stored_network.hpp"

namespace warren {
namespace {

constexpr std::uint32_t figure_dark = 0xFF000000;
constexpr std::uint32_t figure_light = 0xFFFFFFFF;

/// Cells on a picture, as the fields have them.
struct BackdropFields {
    std::optional<Size> size;
    int shrink = 1;
    std::vector<Point> cells;
    std::vector<Point> passages;
    std::string_view pixels;
};

/// The word or picture that the cells fill, which makes more mazes like them.
struct FigureFields {
    std::optional<Size> size;
    CellRecipe recipe;
    std::string_view pixels;
};

void list_tiled_fields(auto& field, auto& stored) {
    field("shape", stored.shape);
    field("cells", stored.size);
    field("cell-rows", stored.rows);
}

void list_backdrop_fields(auto& field, auto& backdrop) {
    field("picture", backdrop.size);
    field("picture-shrink", backdrop.shrink);
    field("cell-places", backdrop.cells);
    field("passages", backdrop.passages);
    field("picture-pixels", backdrop.pixels);
}

void list_figure_fields(auto& field, auto& figure) {
    field("figure", figure.size);
    list_recipe_fields(field, figure.recipe);
    field("figure-loops", figure.recipe.loops_percent);
    field("figure-pixels", figure.pixels);
}

void write_backdrop(FieldWriter& fields, const Network& network) {
    const Backdrop& backdrop = *network.backdrop();
    const std::string pixels = pack_pixels(backdrop.size, backdrop.pixels);
    BackdropFields stored{backdrop.size, backdrop.shrink, backdrop.cells, {}, pixels};
    for (const auto [first, second] : network.passages())
        stored.passages.push_back({first, second});
    list_backdrop_fields(fields, stored);
}

void write_figure(FieldWriter& fields, const CellRecipe& recipe) {
    std::vector<std::uint32_t> colours;
    colours.reserve(recipe.figure->dark.size());
    for (const bool dark : recipe.figure->dark)
        colours.push_back(dark ? figure_dark : figure_light);
    const std::string pixels = pack_pixels(recipe.figure->size, colours);
    const FigureFields stored{recipe.figure->size, recipe, pixels};
    list_figure_fields(fields, stored);
}

Result<NetworkMaze> restore_backdrop(BackdropFields stored, CellId start, CellId goal) {
    auto pixels = unpack_pixels(*stored.size, stored.pixels);
    if (!pixels) return pixels.failure();
    std::vector<std::array<CellId, 2>> passages;
    passages.reserve(stored.passages.size());
    for (const Point ends : stored.passages) passages.push_back({ends.x, ends.y});
    return maze_on({*stored.size, std::move(*pixels), stored.shrink, std::move(stored.cells)},
                   std::move(passages), start, goal);
}

Status restore_figure(FigureFields stored, HeldCells& cells) {
    const auto pixels = unpack_pixels(*stored.size, stored.pixels);
    if (!pixels) return pixels.failure();
    Silhouette figure{*stored.size};
    for (const std::uint32_t colour : *pixels) figure.dark.push_back(colour == figure_dark);
    CellRecipe& recipe = cells.recipe.emplace(std::move(stored.recipe));
    recipe.shape = cells.maze->network.shape();
    recipe.figure = std::make_shared<const Silhouette>(std::move(figure));
    recipe.title = cells.title;
    return check_setup({.mode = first_game_that(&GameRules::on_cells), .board = recipe});
}

Result<HeldBoard> read_held_cells(FieldReader& fields, CellId start) {
    HeldCells cells;
    // Cells with no shape stated are refused, and not taken for squares.
    StoredNetwork tiled{.shape = static_cast<CellShape>(shape_names.size()), .start = start};
    BackdropFields backdrop;
    FigureFields figure;
    fields("title", cells.title);
    fields("goal-cell", tiled.goal);
    list_backdrop_fields(fields, backdrop);
    if (!backdrop.size) {
        list_tiled_fields(fields, tiled);
        list_figure_fields(fields, figure);
    }
    auto maze = backdrop.size ? restore_backdrop(std::move(backdrop), start, tiled.goal)
                              : restore_network(tiled);
    if (!maze) return maze.failure();
    cells.maze = std::make_shared<const NetworkMaze>(std::move(*maze));
    const Status restored = figure.size ? restore_figure(std::move(figure), cells) : Status();
    if (!restored) return restored.failure();
    return HeldBoard{nullptr, std::move(cells)};
}

}  // namespace

HeldBoard HeldBoard::of(const Setup& setup) {
    const auto* const held = std::get_if<HeldCells>(&setup.board);
    return {setup.map(), held ? *held : HeldCells()};
}

void HeldBoard::put_into(Setup& setup) const {
    if (map) setup.board = DrawnMap{map, setup.midgame()};
    if (cells.maze) setup.board = cells;
}

void write_held_board(FieldWriter& fields, const HeldBoard& board) {
    if (board.map) fields.embed(*board.map);
    if (!board.cells.maze) return;
    const NetworkMaze& maze = *board.cells.maze;
    fields("title", board.cells.title);
    fields("start-cell", maze.start);
    fields("goal-cell", maze.goal);
    if (maze.network.backdrop()) return write_backdrop(fields, maze.network);
    const StoredNetwork stored = store_network(maze);
    list_tiled_fields(fields, stored);
    if (board.cells.recipe) write_figure(fields, *board.cells.recipe);
}

Result<HeldBoard> read_held_board(FieldReader& fields) {
    std::optional<CellId> start;
    fields("start-cell", start);
    if (start) return read_held_cells(fields, *start);
    auto map = fields.embedded_map();
    if (!map) return map.failure();
    return HeldBoard{std::move(*map)};
}

}  // namespace warren
