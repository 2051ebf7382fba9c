#include "games/puzzle/puzzle_play.hpp"
#include "play/captions.hpp"

namespace warren {
namespace {

Scene adventure_scene() {
    // clang-format off
    return puzzle_scene({"###########",
                         "#..K#==.F.#",
                         "#.S.D==#!.#",
                         "#.>#..B~G.#",
                         "###########"}, gardens()[1]);
    // clang-format on
}

HelpTopic adventure_help(const Keymap& keys) {
    return {"puzzles.adventure"_text,
            "puzzles.blurb"_text,
            adventure_scene,
            {{{Art::fox_down, {"puzzles.help_fox"_text, way_to(keys, CommandId::pause)}},
              {Art::hint, {"puzzles.help_hint"_text, way_to(keys, CommandId::hint)}},
              {Art::star, "puzzles.help_stars"_text}}}};
}

}  // namespace

constinit const GameKit puzzle_kit{
    .mode = puzzle_mode,
    .make_view = view_of<PuzzleView>,
    .make_controller = controller_of<PuzzleController, PuzzleView>,
    .help = adventure_help,
    .editor = {Art::rabbit_down, Art::burrow, draw_puzzle_start, review_puzzle, puzzle_pieces},
    .finale = "puzzles.finale"_text,
    .next = puzzle_mode,
    .open_levels = open_garden_map,
    .open_ending = open_homecoming};

}  // namespace warren
