#include "drawing/fixtures.hpp"
#include "games/puzzle/puzzle_play.hpp"
#include "warren/formats/load_game.hpp"

namespace warren {

namespace {

constexpr PieceTool puzzle_palette[] = {
    {Piece::carrot, "editor.carrot"_text, "editor.carrot_advice"_text},
    {Piece::arrow_right, "editor.arrow"_text, "editor.arrow_advice"_text},
    {Piece::key, "editor.key"_text, "editor.key_advice"_text},
    {Piece::gate, "editor.gate"_text, "editor.gate_advice"_text},
    {Piece::ice, "editor.ice"_text, "editor.ice_advice"_text},
    {Piece::crate, "editor.crate"_text, "editor.crate_advice"_text},
    {Piece::water, "editor.water"_text, "editor.water_advice"_text},
    {Piece::fox, "editor.fox"_text, "editor.fox_advice"_text},
};

}  // namespace

std::span<const PieceTool> puzzle_pieces() {
    return puzzle_palette;
}

void draw_puzzle_start(Painter& painter, const Camera& camera, const Map& map,
                       std::optional<Midgame> /*midgame*/) {
    const bool barred = std::ranges::any_of(
        map.pieces, [](const auto& lying) { return lying.second == Piece::carrot; });
    for (const Point goal : map.goals) {
        draw_piece(painter, camera, {barred ? Art::burrow_shut : Art::burrow}, goal);
    }
    draw_puzzle_pieces(painter, camera, map);
    draw_piece(painter, camera, {Art::rabbit_down}, map.start);
}

MapReview review_puzzle(const std::shared_ptr<const Map>& map, std::optional<Midgame> /*midgame*/,
                        Progress& progress) {
    const GameResult started = start_game({.mode = puzzle_mode, .board = DrawnMap{map}}, progress);
    if (!started) return {MapReview::Tone::bad, "editor.no_win"_text, {started.error()}};
    const auto& game = static_cast<const PuzzleGame&>(**started);
    if (game.winnable() == Winnable::no) return {MapReview::Tone::bad, "editor.no_win"_text};
    if (game.winnable() == Winnable::not_proven) {
        return {MapReview::Tone::unsure, "editor.not_proven"_text, {game.describe_board()}};
    }
    MapReview review{MapReview::Tone::good, {"puzzles.review_par"_text, *game.fastest()}};
    review.route = Grid(map->grid.size(), Tile::wall);
    const Result<Trail> solution = solution_of(game, progress);
    for (const Point tile : *solution) review.route.set(tile, Tile::floor);
    IdlePieces idle = idle_pieces(game.map(), *game.fastest(), progress);
    if (!idle.tiles.empty()) review.notes.emplace_back("editor.idle"_text, idle.tiles.size());
    if (!idle.complete) review.notes.emplace_back("editor.idle_unsure"_text);
    review.idle = std::move(idle.tiles);
    return review;
}

}  // namespace warren
