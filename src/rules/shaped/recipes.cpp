#include <map>
#include <mutex>

#include "warren/maze/network_generate.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren {
namespace {

/// Each is drawn once, since a book asks for it hundreds of times.
const Silhouette& kept_silhouette(StockOutline outline) {
    static std::mutex mutex;
    static std::map<StockOutline, Silhouette> kept;
    const std::scoped_lock lock(mutex);
    if (!kept.contains(outline)) kept[outline] = silhouette_of(outline);
    return kept[outline];
}

}  // namespace

Setup shaped_setup(const CellRecipe& recipe, std::uint32_t seed, Algorithm algorithm) {
    Setup setup{.mode = shaped_mode, .seed = seed, .board = recipe, .algorithm = algorithm};
    const bool is_stock = recipe == CellRecipe{recipe.shape, recipe.level} && recipe.level >= 1 &&
                          recipe.level <= network_levels;
    if (is_stock) {
        const auto group =
            std::ranges::find(catalogue_shapes, recipe.shape) - catalogue_shapes.begin();
        setup.board = StockLevel{static_cast<int>(group) * network_levels + recipe.level};
    }
    return setup;
}

std::optional<CellRecipe> cell_recipe_of(const Setup& setup) {
    if (const auto* const recipe = std::get_if<CellRecipe>(&setup.board)) return *recipe;
    if (const auto* const held = std::get_if<HeldCells>(&setup.board)) return held->recipe;
    if (setup.mode != shaped_mode || setup.level() == 0) return std::nullopt;
    return CellRecipe{catalogue_shapes[(setup.level() - 1) / network_levels],
                      shaped_rules.place_in_group(setup.level())};
}

Setup reseeded(Setup setup, std::uint32_t seed) {
    setup.seed = seed;
    const std::optional<CellRecipe> recipe = cell_recipe_of(setup);
    if (recipe && recipe->figure) setup.board = *recipe;
    return setup;
}

Result<NetworkMaze> make_network(const Setup& setup, Progress& progress) {
    const CellRecipe asked = *cell_recipe_of(setup);
    const Silhouette* const figure =
        asked.outline ? &kept_silhouette(*asked.outline) : asked.figure.get();
    const NetworkRecipe recipe{asked.shape, setup.algorithm, asked.loops_percent, setup.seed,
                               figure};
    if (asked.across == 0) return generate_network_level(recipe, asked.level, progress);
    const Size size = asked.down > 0 ? Size{asked.across, asked.down}
                                     : size_across(asked.shape, asked.across, figure);
    return generate_network(recipe, size, progress);
}

TextId title_of(CellShape shape) {
    return shaped_rules
        .groups[std::ranges::find(catalogue_shapes, shape) - catalogue_shapes.begin()];
}

TextId title_of(StockOutline outline) {
    constexpr std::array titles{
        "outline.heart"_text, "outline.star"_text,  "outline.rabbit"_text,    "outline.tree"_text,
        "outline.cat"_text,   "outline.fish"_text,  "outline.butterfly"_text, "outline.house"_text,
        "outline.moon"_text,  "outline.rocket"_text};
    static_assert(titles.size() == outline_names.size());
    return titles[static_cast<std::size_t>(outline)];
}

}  // namespace warren
