#include "play/captions.hpp"
#include "input/command_table.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {

Message caption_of(Algorithm algorithm) {
    constexpr std::array captions{"algorithm.backtracker"_text, "algorithm.prim"_text,
                                  "algorithm.kruskal"_text,     "algorithm.wilson"_text,
                                  "algorithm.eller"_text,       "algorithm.hunt_and_kill"_text,
                                  "algorithm.division"_text,    "algorithm.sidewinder"_text,
                                  "algorithm.binary_tree"_text, "algorithm.growing_tree"_text};
    static_assert(captions.size() == algorithm_names.size());
    return captions[static_cast<std::size_t>(algorithm)];
}

Message caption_of(Difficulty difficulty) {
    constexpr std::array captions{"difficulty.easy"_text, "difficulty.normal"_text,
                                  "difficulty.hard"_text};
    return captions[static_cast<std::size_t>(difficulty)];
}

Message caption_of(Opponent opponent) {
    constexpr std::array captions{"opponent.human"_text, "opponent.gentle"_text,
                                  "opponent.clever"_text, "opponent.fierce"_text};
    return captions[static_cast<std::size_t>(opponent)];
}

Message caption_of(View view) {
    constexpr std::array captions{"view.top"_text, "view.lantern"_text, "view.first_person"_text};
    return captions[static_cast<std::size_t>(view)];
}

Message kind_caption(const Setup& setup) {
    const GameRules& rules = rules_of(setup.mode);
    const auto* const held = std::get_if<HeldCells>(&setup.board);
    Message caption = held && held->maze->network.backdrop() ? "caption.picture"_text : rules.title;
    if (setup.level() > 0 && rules.has_arenas()) {
        caption = {"caption.both"_text, caption, rules.level(setup.level()).title};
    } else if (setup.level() > 0 && rules.level_count() > 1) {
        caption = {"caption.both"_text, rules.group_title(setup.level()),
                   Message("caption.level"_text, rules.place_in_group(setup.level()))};
    }
    if (setup.view != View::top) caption = {"caption.both"_text, caption, caption_of(setup.view)};
    if (setup.is_fresh() || (rules.timed && setup.difficulty != Difficulty::normal)) {
        caption = {"caption.both"_text, caption, caption_of(setup.difficulty)};
    }
    return caption;
}

Message board_caption(const Game& game) {
    const Setup& setup = game.setup();
    if (rules_of(setup.mode).has_opponent()) return caption_of(setup.opponent);
    if (setup.level() > 0) return rules_of(setup.mode).level(setup.level()).title;
    if (setup.is_fresh()) return "caption.fresh"_text;
    if (!game.title().empty()) return Message::verbatim(std::string(game.title()));
    const std::optional<CellRecipe> recipe = cell_recipe_of(setup);
    return recipe && recipe->outline ? title_of(*recipe->outline) : size_caption(game);
}

Message size_caption(const Game& game) {
    if (game.network()) return {"caption.cells"_text, game.network()->network.count()};
    return {"caption.size"_text, game.size().width, game.size().height};
}

Message on_or_off(bool on) {
    return on ? "settings.on"_text : "settings.off"_text;
}

Message way_to(const Keymap& keys, CommandId id) {
    const std::string key = keys.label({id});
    return key.empty() ? Message("help.from_menu"_text, Message(row_of(id).label))
                       : Message::verbatim(key);
}

bool has_two_players(const Setup& setup) {
    return rules_of(setup.mode).has_opponent() && setup.opponent == Opponent::human;
}

}  // namespace warren
