#include <algorithm>

#include "drawing/fixtures.hpp"
#include "games/maze/maze_play.hpp"
#include "games/snake/snake_play.hpp"
#include "play/captions.hpp"

namespace warren {
namespace {

using Tone = MapReview::Tone;

MapReview word_for_campaign(const Game& game, const Verdict& verdict, Progress& progress) {
    const auto cut_off = [&](Point exit) { return verdict.unreachable.is_floor(exit); };
    if (std::ranges::all_of(game.map().goals, cut_off)) {
        return {Tone::bad, "editor.no_win"_text, {"editor.exit_cut_off"_text}};
    }
    const auto moves = game.solve(progress);
    if (!moves) return {Tone::unsure, "editor.not_proven"_text, {"editor.solver_gave_up"_text}};
    return {Tone::good, "editor.solver_won"_text, {{"editor.solver_beats"_text, moves->size()}}};
}

MapReview review_for_snake(const std::shared_ptr<const Map>& map,
                           std::optional<Midgame> /*midgame*/, Progress& progress) {
    const GameResult game = start_game({.mode = map->mode, .board = DrawnMap{map}}, progress);
    if (!game) return {Tone::bad, "editor.cannot_start"_text, {game.error()}};

    const Map& played = (*game)->map();
    Verdict verdict = judge(played, std::nullopt, progress);
    MapReview review = rules_of(map->mode).parts.quota
                           ? word_for_campaign(**game, verdict, progress)
                           : MapReview{Tone::good, "editor.can_start"_text};
    if (played.start != map->start) {
        review.notes.emplace_back("editor.starts_elsewhere"_text, played.start.x, played.start.y);
    } else if (map->heading && played.heading != map->heading) {
        review.notes.emplace_back("editor.starts_turned"_text);
    }
    add_cut_off(review, std::move(verdict));
    return review;
}

void draw_snake_pieces(Painter& painter, const Camera& camera, const Map& map,
                       std::optional<Midgame> /*midgame*/) {
    const auto draw_snake = [&](std::size_t seat, Point tile, Direction heading) {
        draw_piece(painter, camera, {snake_skins[seat].tail, heading},
                   neighbour(tile, opposite(heading)));
        draw_piece(painter, camera, {snake_skins[seat].head, heading}, tile);
    };
    for (const Point exit : map.goals) draw_piece(painter, camera, {Art::gate_closed}, exit);
    const Direction heading = map.heading.value_or(Direction::right);
    draw_snake(0, map.start, heading);
    if (rules_of(map.mode).parts.mirrored) {
        draw_snake(1, {map.grid.width() - 1 - map.start.x, map.start.y},
                   is_turn(Direction::up, heading) ? opposite(heading) : heading);
    }
    if (map.cat) draw_piece(painter, camera, {Art::cat_down}, *map.cat, 0.4);
}

constexpr EditorKit snake_editor{Art::green_head, Art::gate_closed, draw_snake_pieces,
                                 review_for_snake};

Scene solo_scene() {
    // clang-format off
    return with_snakes(typed_scene({"#######",
                                    "#......",
                                    "#....A.",
                                    "#......",
                                    "#......"}),
                       posed_snake({5, 4}, "<<^<<^^>>v"));
    // clang-format on
}

Scene duel_scene() {
    // clang-format off
    return with_snakes(typed_scene({".........",
                                    ".........",
                                    ".........",
                                    "....A....",
                                    ".........",
                                    ".........",
                                    "........."}),
                       posed_snake({3, 5}, "<^<^^>>"), posed_snake({5, 1}, ">v>vv<<"));
    // clang-format on
}

Scene campaign_scene() {
    // clang-format off
    return with_snakes(typed_scene({"#######",
                                    "#O.##A#",
                                    "#....X#",
                                    "#..##.#",
                                    "#....##"}),
                       posed_snake({4, 4}, "<<<^>^>"));
    // clang-format on
}

HelpTopic solo_help(const Keymap& keys) {
    return {solo_rules.title,
            "blurb.snake"_text,
            solo_scene,
            {{{Art::apple, "help.snake_apples"_text},
              {Art::green_head,
               {"help.snake_steering"_text, way_to(keys, CommandId::hurry),
                way_to(keys, CommandId::pause)}},
              {Art::crash, "help.snake_crash"_text}}}};
}

HelpTopic duel_help(const Keymap& keys) {
    return {duel_rules.title,
            "blurb.duel"_text,
            duel_scene,
            {{{Art::plum_head,
               {"help.duel_seats"_text, keys.steering_label(0), keys.steering_label(1)}},
              {Art::crash, {"help.duel_rounds"_text, duel_round_beats}},
              {Art::star, {"help.duel_match"_text, duel_rounds_to_win}}}}};
}

HelpTopic campaign_help(const Keymap& /*keys*/) {
    return {campaign_rules.title,
            "blurb.campaign"_text,
            campaign_scene,
            {{{Art::gate_open, "help.campaign_gate"_text},
              {Art::tunnel, "help.campaign_rules"_text},
              {Art::lock, "help.campaign_map"_text}}}};
}

}  // namespace

constinit const GameKit solo_kit{snake_mode, view_of<SnakeView>,
                                 controller_of<SnakeController, SnakeView>, solo_help,
                                 snake_editor};

constinit const GameKit duel_kit{duel_mode, view_of<DuelView>,
                                 controller_of<DuelController, DuelView>, duel_help, snake_editor};

constinit const GameKit campaign_kit{.mode = campaign_mode,
                                     .make_view = view_of<SnakeView>,
                                     .make_controller = controller_of<SnakeController, SnakeView>,
                                     .help = campaign_help,
                                     .editor = snake_editor,
                                     .finale = "finale.campaign"_text,
                                     .next = duel_mode,
                                     .open_levels = open_campaign_map};

}  // namespace warren
