#include "warren/rules/daily.hpp"

#include <algorithm>
#include <array>

#include "warren/base/strings.hpp"
#include "warren/rules/chase/chase_game.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"
#include "warren/rules/shaped/recipes.hpp"
#include "warren/rules/shaped/shaped_game.hpp"

namespace warren {
namespace {

constexpr int days_in_week = 7;

/// The outlines that the weeks go through. One that is added to StockOutline must not join them.
constexpr int daily_outlines = 10;

/// Such as 20270111.
std::uint32_t day_number(Day day) {
    const std::chrono::year_month_day date(day);
    return static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
           static_cast<unsigned>(date.day());
}

std::array<DailyKind, days_in_week> week_of_kinds() {
    const auto puzzle = [](Difficulty grade) {
        return Setup{.mode = puzzle_mode, .board = Recipe{}, .difficulty = grade};
    };
    const CellRecipe picture{.shape = CellShape::hex, .level = 4, .outline = StockOutline::heart};
    return {{
        {"daily.round"_text, "daily.round_blurb"_text, 1,
         shaped_setup({CellShape::circle, 2}, 0, Algorithm::backtracker)},
        {"daily.puzzle"_text, "daily.puzzle_blurb"_text, 1, puzzle(Difficulty::easy)},
        {"daily.lantern"_text,
         "daily.lantern_blurb"_text,
         2,
         {.board = StockLevel{2}, .view = View::lantern}},
        {"daily.chase"_text,
         "daily.chase_blurb"_text,
         2,
         {.mode = chase_mode, .board = StockLevel{3}}},
        {"daily.picture"_text,
         "daily.picture_blurb"_text,
         3,
         {.mode = shaped_mode, .board = picture}},
        {"daily.inside"_text,
         "daily.inside_blurb"_text,
         4,
         {.board = StockLevel{3}, .view = View::first_person}},
        {"daily.hard_puzzle"_text, "daily.hard_puzzle_blurb"_text, 4, puzzle(Difficulty::hard)},
    }};
}

}  // namespace

Day day_of(int year, int month, int day) {
    return std::chrono::year(year) / month / day;
}

std::string day_text(Day day) {
    constexpr std::uint32_t keeps_zeros = 1'000'000'000;
    return std::to_string(keeps_zeros + day_number(day)).substr(2).insert(6, "-").insert(4, "-");
}

std::optional<Day> read_day(std::string_view text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
    const auto number = [&](std::size_t first, std::size_t digits) {
        return std::max(parse_number<int>(text.substr(first, digits)).value_or(0), 1);
    };
    const Day day = day_of(number(0, 4), std::min(number(5, 2), 12), number(8, 2));
    return day_text(day) == text ? std::optional(day) : std::nullopt;
}

int place_in_week(Day day) {
    return static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1;
}

const DailyKind& daily_kind(Day day) {
    static const std::array kinds = week_of_kinds();
    return kinds[place_in_week(day)];
}

StockOutline daily_outline(Day day) {
    const auto week = static_cast<std::uint32_t>(day.time_since_epoch().count() / days_in_week);
    return static_cast<StockOutline>(week % daily_outlines);
}

Setup daily_challenge(Day day, Progress& progress) {
    Setup setup = daily_kind(day).setup;
    setup.seed = day_number(day);
    if (auto* const recipe = std::get_if<CellRecipe>(&setup.board))
        recipe->outline = daily_outline(day);
    return with_fitting_seed(setup, progress);
}

}  // namespace warren
