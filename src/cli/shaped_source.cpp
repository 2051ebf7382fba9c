#include "shaped_source.hpp"

#include "values.hpp"
#include "warren/formats/figure_file.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

Status add_figure(CellRecipe& recipe, const Options& options, Shell& shell) {
    const bool is_word = options.has("--word");
    recipe.outline = enum_named<StockOutline>(outline_names, trimmed(options.outline));
    if (recipe.outline || (!is_word && !options.has("--outline"))) return {};
    if (!is_word && !shell.files().exists(options.outline)) {
        return fail("cli.no_such_outline"_text, options.outline, names_listed<StockOutline>());
    }
    Result<Silhouette> figure =
        is_word ? silhouette_of(options.word,
                                shell.typeface(options.language.value_or(Language::english)))
                : open_figure_file(shell.files(), shell.codec(), options.outline);
    if (!figure) return figure.failure();
    recipe.figure = std::make_shared<const Silhouette>(std::move(*figure));
    recipe.title = is_word ? std::string_view(options.word) : file_name(options.outline);
    return {};
}

}  // namespace

Status check_shaped_flags(const Options& options) {
    if (options.has("--size")) return fail("cli.size_is_tiles"_text);
    const Mode mode = options.mode.value_or(Mode::maze);
    if (mode == Mode::maze || rules_of(mode).takes_cells()) return {};
    if (rules_of(mode).on_cells) return fail("expedition.own_mazes"_text, rules_of(mode).title);
    return fail("cli.idle"_text, *options.first_of({"--shape", "--outline", "--word"}),
                rules_of(mode).title, "cli.idle_shape"_text);
}

Result<Setup> shaped_setup_from_flags(const Options& options, Shell& shell) {
    // The mode by itself names the game's first level, as every other mode does.
    const bool is_bare = !options.first_of({"--shape", "--outline", "--word"});
    CellRecipe recipe{is_bare ? catalogue_shapes.front() : options.shape, options.level,
                      options.cells.width, options.cells.height, options.loops_percent};
    if (const Status found = add_figure(recipe, options, shell); !found) return found.failure();
    Setup setup =
        shaped_setup(recipe, options.seed.value_or(shell.random_seed()), options.algorithm);
    setup.view = options.view;
    return setup;
}

}  // namespace warren
