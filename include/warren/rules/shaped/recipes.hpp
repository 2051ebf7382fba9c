#pragma once

#include <array>
#include <optional>

#include "warren/rules/setup.hpp"

namespace warren {

/// The order of the catalogue, which has five levels for each.
inline constexpr std::array catalogue_shapes{CellShape::hex, CellShape::circle, CellShape::triangle,
                                             CellShape::weave, CellShape::square};

/// The game of that recipe: a stock level if it is one, so that it earns stars and records.
Setup shaped_setup(const CellRecipe& recipe, std::uint32_t seed, Algorithm algorithm);

/// What makes more mazes like this setup's. None for tiles, and for cells that came from a file.
std::optional<CellRecipe> cell_recipe_of(const Setup& setup);

/// The setup with that seed. Cells that were made in a word or a picture will be made anew.
Setup reseeded(Setup setup, std::uint32_t seed);

/// The setup must have a recipe, and have passed check_setup.
Result<NetworkMaze> make_network(const Setup& setup, Progress& progress = Progress::unwatched());

TextId title_of(CellShape shape);
TextId title_of(StockOutline outline);

}  // namespace warren
