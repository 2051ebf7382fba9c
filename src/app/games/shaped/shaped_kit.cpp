#include "games/shaped/shaped_play.hpp"
#include "menus/menus.hpp"
#include "play/captions.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

Scene shaped_scene() {
    return cell_scene({.shape = CellShape::hex, .across = 6, .down = 4});
}

Scene shaped_level_scene(int level) {
    CellRecipe recipe = *cell_recipe_of({.mode = shaped_mode, .board = StockLevel{level}});
    recipe.level = recipe.shape == CellShape::circle ? 2 : 1;
    return cell_scene(recipe);
}

HelpTopic shaped_help(const Keymap& keys) {
    return {shaped_rules.title,
            "blurb.shapes"_text,
            shaped_scene,
            {{{Art::rabbit_hop_right, "help.shapes_keys"_text},
              {Art::flower, "help.shapes_figures"_text},
              {Art::hint,
               {"help.maze_hint"_text, way_to(keys, CommandId::hint),
                way_to(keys, CommandId::undo)}}}}};
}

}  // namespace

constinit const GameKit shaped_kit{.mode = shaped_mode,
                                   .make_view = view_of<ShapedView>,
                                   .make_controller = controller_of<ShapedController, ShapedView>,
                                   .help = shaped_help,
                                   .finale = "finale.shapes"_text,
                                   .next = puzzle_mode,
                                   .group_picture = shaped_level_scene};

}  // namespace warren
