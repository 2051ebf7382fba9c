#include "print/book_form.hpp"

#include "ui/typed_number.hpp"
#include "warren/rules/games.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

constexpr std::size_t usual_preset = 1;
constexpr int usual_book_mazes = 12;
constexpr int middle_level = 3;

}  // namespace

BookForm::BookForm(const Game& playing, PaperSize usual_paper) : paper(usual_paper) {
    check_printable(playing.setup()) ? choose_game(playing) : choose(age_presets[usual_preset]);
}

void BookForm::choose_game(const Game& playing) {
    const std::optional<CellRecipe> cells = cell_recipe_of(playing.setup());
    levels.reset();
    count = "1";
    shape = playing.network() ? playing.network()->network.shape() : CellShape::square;
    outline = cells ? cells->outline : std::nullopt;
    per_page = 1;
    weight = LineWeight::normal;
    answers = false;
}

void BookForm::choose(const AgePreset& preset) {
    if (!levels) answers = true;
    if (typed_number(count) == 1U) count = std::to_string(usual_book_mazes);
    levels = {preset.first_level, preset.last_level};
    per_page = preset.per_page;
    weight = preset.weight;
}

bool BookForm::follows(const AgePreset& preset) const {
    return levels == Levels{preset.first_level, preset.last_level};
}

void BookForm::leave_game(const Game& playing) {
    if (levels) return;
    const Setup& setup = playing.setup();
    const int level =
        setup.level() > 0 ? rules_of(setup.mode).place_in_group(setup.level()) : middle_level;
    levels = {level, level};
}

Result<BookPlan> BookForm::plan(const Game& playing, std::uint32_t seed, Language language) const {
    const Result<int> mazes = typed_in_range("print.mazes"_text, count, 1, max_book_mazes);
    if (!mazes) return mazes.failure();
    BookPlan plan{.first = playing.setup(),
                  .count = *mazes,
                  .options = {title, millimetres_of(paper), per_page, answers, weight, language}};
    if (!levels) return plan;
    plan.up_to = levels->last;
    plan.first = {.seed = seed, .board = StockLevel{levels->first}};
    if (shape != CellShape::square || outline) {
        plan.first = shaped_setup({.shape = shape, .level = levels->first, .outline = outline},
                                  seed, plan.first.algorithm);
    }
    return plan;
}

}  // namespace warren
