#include "drawing/fixtures.hpp"
#include "games/maze/maze_play.hpp"
#include "play/captions.hpp"
#include "warren/rules/chase/chase_game.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"

namespace warren {
namespace {

using Tone = MapReview::Tone;

Grid route_tiles(Size size, Point from, const Route& route) {
    Grid tiles(size, Tile::wall);
    for (const Direction step : route) {
        from = neighbour(from, step);
        tiles.set(from, Tile::floor);
    }
    return tiles;
}

MapReview word_for_rabbit(const Map& map, const Verdict& verdict) {
    if (!verdict.route) {
        return {Tone::bad,
                "editor.no_win"_text,
                {map.goals.empty() ? "editor.no_goal"_text : "rules.no_route"_text}};
    }
    const Message shortest("editor.shortest"_text, verdict.route->size());
    if (verdict.winnable == Winnable::not_proven) {
        return {Tone::unsure,
                "editor.not_proven"_text,
                {{"editor.past_budget"_text, proof_budget}, shortest}};
    }
    if (verdict.winnable == Winnable::no) {
        Message cause = verdict.misses_limit ? "editor.tight_limit"_text : "editor.cat_wins"_text;
        if (verdict.misses_limit && verdict.has_cat && verdict.fastest) {
            cause = {"editor.tight_beats"_text, *verdict.fastest};
        }
        return {Tone::bad, "editor.no_win"_text, {cause, shortest}};
    }
    if (verdict.has_cat)
        return {Tone::good, {"editor.win_beats"_text, *verdict.fastest}, {shortest}};
    if (rules_of(map.mode).parts.cat) return {Tone::unsure, "editor.place_cat"_text, {shortest}};
    return {Tone::good, {"editor.win_steps"_text, *verdict.fastest}};
}

Scene maze_scene() {
    // clang-format off
    return typed_scene({"#######",
                        "#B>v#G#",
                        "###v#.#",
                        "..#>R.#",
                        "#...###"});
    // clang-format on
}

HelpTopic maze_help(const Keymap& keys) {
    return {
        maze_rules.title,
        "blurb.maze"_text,
        maze_scene,
        {{{Art::rabbit_hop_right,
           {"help.maze_moving"_text, keys.steering_label(1), keys.steering_label(0)}},
          {Art::hint,
           {"help.maze_hint"_text, way_to(keys, CommandId::hint), way_to(keys, CommandId::undo)}},
          {Art::star, "help.maze_stars"_text}}}};
}

}  // namespace

constinit const GameKit maze_kit{
    .mode = Mode::maze,
    .make_view = view_of<MazeView>,
    .make_controller = controller_of<MazeController, MazeView>,
    .help = maze_help,
    .editor = {Art::rabbit_down, Art::carrot, draw_rabbit_pieces, review_for_rabbit},
    .finale = "finale.maze"_text,
    .next = chase_mode,
    .suggestion = std::pair(puzzle_mode, "puzzles.suggestion"_text)};

void draw_rabbit_pieces(Painter& painter, const Camera& camera, const Map& map,
                        std::optional<Midgame> midgame) {
    for (const Point goal : map.goals) draw_piece(painter, camera, {Art::carrot}, goal);
    draw_piece(painter, camera, {Art::burrow}, map.start);
    draw_piece(painter, camera, {Art::rabbit_down}, midgame ? midgame->rabbit : map.start);
    const bool prowling = midgame && midgame->cat;
    const bool is_away = prowling || !rules_of(map.mode).parts.cat;
    if (map.cat) draw_piece(painter, camera, {Art::cat_down}, *map.cat, is_away ? 0.4 : 1);
    if (prowling) draw_piece(painter, camera, {Art::cat_down}, *midgame->cat);
}

void add_cut_off(MapReview& review, Verdict verdict) {
    if (verdict.unreachable_count == 0) return;
    review.notes.emplace_back("editor.unreachable"_text, verdict.unreachable_count);
    review.cut_off = std::move(verdict.unreachable);
}

MapReview review_for_rabbit(const std::shared_ptr<const Map>& map, std::optional<Midgame> midgame,
                            Progress& progress) {
    if (map->cat && !rules_of(map->mode).parts.cat) {
        // A file may hold a cat that its game leaves out.
        Map without_cat = *map;
        without_cat.cat.reset();
        return review_for_rabbit(std::make_shared<const Map>(std::move(without_cat)), midgame,
                                 progress);
    }
    Verdict verdict = judge(*map, midgame, progress);
    MapReview review = word_for_rabbit(*map, verdict);
    if (verdict.route) {
        review.route = route_tiles(map->grid.size(), midgame ? midgame->rabbit : map->start,
                                   verdict.way_to_win);
        if (map->limit) review.notes.emplace_back("editor.limit_is"_text, *map->limit);
    }
    if (midgame) review.notes.emplace_back("editor.from_rabbit"_text);
    add_cut_off(review, std::move(verdict));
    return review;
}

}  // namespace warren
