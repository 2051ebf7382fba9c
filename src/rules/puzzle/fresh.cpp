#include "warren/rules/puzzle/fresh.hpp"

#include <array>
#include <string_view>
#include <vector>

#include "puzzle/climb.hpp"
#include "warren/base/resources.hpp"

namespace warren {
namespace {

struct GradeRecipe {
    std::string_view name;  ///< The setting that marks a sketch as fit for it.
    int least_par = 0;
    int most_par = 0;
    std::size_t most_positions = 0;
    std::size_t effort = 0;  ///< Spent on one sketch, before another is tried.
};

constexpr std::array<GradeRecipe, 3> grade_recipes{{
    {"easy", 10, 16, 1500, 200'000},
    {"normal", 18, 26, 2500, 500'000},
    {"hard", 28, 42, 4000, 800'000},
}};

}  // namespace

Map fresh_puzzle(std::uint64_t seed, Difficulty grade, Progress& progress) {
    const GradeRecipe& recipe = grade_recipes.at(static_cast<std::size_t>(grade));
    std::vector<Sketch> sketches = read_sketches(resource_text("maps/fresh-puzzles.txt"));
    std::erase_if(sketches,
                  [&](const Sketch& sketch) { return sketch.number(recipe.name, 0) == 0; });
    const ClimbAim aim{recipe.least_par, recipe.most_par, recipe.most_positions,
                       grade == Difficulty::easy};
    Random random(seed * grade_recipes.size() + static_cast<std::uint64_t>(grade));
    while (true) {
        const Sketch& sketch = sketches[random.below(sketches.size())];
        if (auto map = Climb(sketch, aim, random).run(recipe.effort, progress)) return *map;
    }
}

}  // namespace warren
