#include "puzzle/climb.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>
#include <utility>

#include "puzzle/merit.hpp"
#include "warren/rules/puzzle/rows.hpp"
#include "warren/rules/puzzle/solver.hpp"

namespace warren {
namespace {

/// Drawing a board, and scoring one that has a win, each cost about as much as this many positions.
constexpr std::size_t board_effort = 100;

constexpr int hopeless_score = -10'000;
constexpr int missed_turn_cost = 8;
constexpr int untidy_cost = 3;
constexpr int scenery_cost = 25;
constexpr int luck_cost = 10;

/// How much worse a board may be and still be kept, at first. It falls to nothing.
constexpr std::size_t first_slack = 24;

/// Safely under the 2% that is promised.
constexpr int most_lucky_wins_per_million = 15'000;

/// Keys and gates must matter both apart and together, and so must crates and water.
constexpr std::array<std::string_view, 11> symbols_of_kinds{
    "!", "^<V>", "123456789", "K", "D", "KD", "=", "B", "~", "B~", "F"};

template <typename Items>
auto any_one_of(const Items& items, Random& random) {
    return items[random.below(items.size())];
}

}  // namespace

Climb::Climb(const Sketch& sketch, ClimbAim aim, Random& random)
    : sketch_(&sketch), aim_(std::move(aim)), random_(&random) {}

std::optional<Map> Climb::run(std::size_t effort, Progress& progress) {
    Choices choices;
    for (const Sketch::Patch& patch : sketch_->patches) choices.patch_symbols += patch.symbols[0];
    for (const Sketch::LoosePiece& piece : sketch_->pieces) {
        choices.piece_symbols += any_one_of(piece.symbols, *random_);
        choices.piece_tiles.push_back(any_one_of(piece.tiles, *random_));
    }
    int score = 2 * hopeless_score;
    while (spent_ < effort) {
        progress.report(static_cast<double>(spent_), static_cast<double>(effort));
        const std::size_t slack = 1 + first_slack * (effort - spent_) / effort;
        const int needed = score - static_cast<int>(random_->below(1 + random_->below(slack)));
        Choices changed = choices;
        do {
            change(changed);
        } while (random_->below(3) == 0);
        const std::optional<Map> map = map_of(changed);
        spent_ += map ? board_effort : 1;
        const int rating = map ? judge(*map, needed) : 2 * hopeless_score;
        if (rating < needed) continue;
        score = rating;
        choices = std::move(changed);
    }
    return best_;
}

void Climb::change(Choices& choices) {
    const std::size_t pieces = sketch_->pieces.size();
    if (!sketch_->patches.empty() && (pieces == 0 || random_->below(5) < 2)) {
        const std::size_t patch = random_->below(sketch_->patches.size());
        char& symbol = choices.patch_symbols[patch];
        for (const char old = symbol; symbol == old;) {
            symbol = any_one_of(sketch_->patches[patch].symbols, *random_);
        }
        return;
    }
    const std::size_t piece = random_->below(pieces);
    const auto& [symbols, tiles] = sketch_->pieces[piece];
    choices.piece_symbols[piece] = any_one_of(symbols, *random_);
    if (symbols.size() > 1 && random_->below(3) == 0) return;
    Point& tile = choices.piece_tiles[piece];
    const Point near = neighbour(tile, any_one_of(all_directions, *random_));
    const bool nudges = random_->below(3) == 0 && std::ranges::count(tiles, near) > 0;
    tile = nudges ? near : any_one_of(tiles, *random_);
}

std::optional<Map> Climb::map_of(const Choices& choices) const {
    std::vector<std::string> rows = sketch_->rows;
    for (std::string& row : rows) {
        std::ranges::replace_if(
            row, [](char mark) { return mark >= 'a' && mark <= 'z'; }, '.');
    }
    for (std::size_t i = 0; i < sketch_->patches.size(); ++i) {
        for (const auto [x, y] : sketch_->patches[i].tiles) rows[y][x] = choices.patch_symbols[i];
    }
    for (std::size_t i = 0; i < choices.piece_tiles.size(); ++i) {
        const char symbol = choices.piece_symbols[i];
        if (symbol == '.') continue;
        char& ground = rows[choices.piece_tiles[i].y][choices.piece_tiles[i].x];
        if (ground != '.' && ground != '=') return std::nullopt;
        ground = symbol == '_' ? ' ' : symbol;
    }
    return std::move(*puzzle_of_rows(rows));
}

int Climb::judge(const Map& map, int needed) {
    const Puzzle puzzle(map);
    const PuzzleSurvey survey(puzzle, aim_.most_positions);
    spent_ += survey.size();
    const int par = survey.par();
    if (par == PuzzleSurvey::no_win) {
        // With room to move, a win is likelier to be one change away.
        const bool roomy = survey.size() > 30 && survey.size() <= aim_.most_positions;
        return hopeless_score + (roomy ? 50 : 0);
    }
    spent_ += board_effort;
    const int missed = std::max({0, aim_.least_par - par, par - aim_.most_par});
    int score = merit_of(map, puzzle, survey).score() - missed_turn_cost * missed -
                untidy_cost * untidiness(map);
    if (aim_.opinion) score += aim_.opinion(map, puzzle, survey);
    if (score < needed) return score;

    const int scenery = kinds_of_scenery(map, par);
    score -= scenery_cost * scenery;
    if (score < needed) return score;

    spent_ += 2 * survey.size();
    const int luck =
        aim_.teaches ? 0 : survey.lucky_wins_per_million() / most_lucky_wins_per_million;
    score -= luck_cost * static_cast<int>(std::bit_width(static_cast<unsigned>(luck)));
    if (score >= needed && aim_.costly_opinion) {
        score += aim_.costly_opinion(map, puzzle, survey);
        spent_ += survey.size() * sketch_->pieces.size() / 2;
    }
    if (missed + scenery + luck == 0 && score >= needed && score > best_score_) {
        best_ = map;
        best_score_ = score;
    }
    return score;
}

int Climb::kinds_of_scenery(const Map& map, int par) {
    const std::vector<std::string> drawn = puzzle_rows(map);
    int kinds = 0;
    for (const std::string_view symbols : symbols_of_kinds) {
        const auto is_of_kind = [&](char symbol) { return symbols.find(symbol) < symbols.size(); };
        std::vector<std::string> rows = drawn;
        for (std::string& row : rows) std::ranges::replace_if(row, is_of_kind, '.');
        if (rows == drawn) continue;
        const Puzzle puzzle(*puzzle_of_rows(rows));
        const PuzzleAnswer answer =
            solve_puzzle(puzzle, puzzle.start(), Progress::unwatched(), 4 * aim_.most_positions);
        spent_ += board_effort + answer.positions;
        kinds += answer.winnable == Winnable::not_proven || std::ssize(answer.moves) == par;
    }
    return kinds;
}

}  // namespace warren
