#include "games/chase/chase_play.hpp"
#include "games/maze/maze_play.hpp"
#include "play/captions.hpp"
#include "warren/rules/snake/snake_game.hpp"

namespace warren {
namespace {

Scene chase_scene() {
    // clang-format off
    return typed_scene({"#######",
                        ".C.>R..",
                        ".###.#.",
                        ".###.G.",
                        ".....##"});
    // clang-format on
}

HelpTopic chase_help(const Keymap& keys) {
    return {
        chase_rules.title,
        "blurb.chase"_text,
        chase_scene,
        {{{Art::cat_right, "help.chase_cat"_text},
          {Art::hint,
           {"help.chase_hint"_text, way_to(keys, CommandId::hint), way_to(keys, CommandId::wait)}},
          {Art::star, "help.chase_stars"_text}}}};
}

}  // namespace

constinit const GameKit chase_kit{
    .mode = chase_mode,
    .make_view = view_of<ChaseView>,
    .make_controller = controller_of<ChaseController, ChaseView>,
    .help = chase_help,
    .editor = {Art::rabbit_down, Art::carrot, draw_rabbit_pieces, review_for_rabbit},
    .finale = "finale.chase"_text,
    .next = snake_mode};

}  // namespace warren
