#include <catch2/catch.hpp>

#include <algorithm>
#include <set>

#include "puzzle/survey.hpp"
#include "puzzle_by_the_book.hpp"
#include "puzzle_play.hpp"
#include "support/soak.hpp"
#include "warren/base/resources.hpp"
#include "warren/base/strings.hpp"
#include "warren/maze/random.hpp"
#include "warren/rules/puzzle/adventure.hpp"
#include "warren/rules/puzzle/fresh.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"

namespace warren {
namespace {

using testing::drawn_puzzle;
using testing::PuzzleRows;

/// In the order in which the gardens bring them in.
constexpr std::array<std::string_view, 7> piece_kinds{"!", "^<V>", "123456789", "KD",
                                                      "=", "B~",   "F"};

/// A garden to a line.
constexpr std::array<int, 60> level_pars{
    13, 14, 14, 22, 26, 20, 25, 28, 32, 32,  //
    9,  18, 16, 20, 22, 25, 31, 28, 30, 36,  //
    4,  7,  8,  16, 16, 20, 15, 22, 27, 32,  //
    9,  15, 15, 19, 27, 28, 32, 24, 36, 22,  //
    10, 10, 8,  16, 23, 30, 15, 30, 37, 18,  //
    21, 24, 33, 34, 27, 28, 27, 33, 37, 29,  //
};

PuzzleRows level_rows(const Level& level) {
    PuzzleRows rows;
    for (const std::string_view line : split(resource_text(level.map_file), '\n')) {
        if (line.starts_with('#')) rows.emplace_back(line);
    }
    return rows;
}

bool is_teaching_level(std::size_t place) {
    return place < 5 * levels_per_garden && place % levels_per_garden < 3;
}

PuzzleRows turned_to_floor(PuzzleRows rows, std::string_view symbols) {
    for (std::string& row : rows) {
        for (const char symbol : symbols) std::ranges::replace(row, symbol, '.');
    }
    return rows;
}

bool has_any_of(const PuzzleRows& rows, std::string_view symbols) {
    return turned_to_floor(rows, symbols) != rows;
}

int count_kinds(const PuzzleRows& rows) {
    int kinds = 0;
    for (const std::string_view kind : piece_kinds) kinds += has_any_of(rows, kind);
    return kinds;
}

/// Presses 100 keys out of the first `keys` of puzzle_moves, again and again.
double share_of_random_wins(const Puzzle& puzzle, std::size_t keys, int tries) {
    Random random(keys);
    int wins = 0;
    for (int i = 0; i < tries; ++i) {
        Position position = puzzle.start();
        for (int key = 0; key < 100; ++key) puzzle.play(position, puzzle_moves[random.below(keys)]);
        wins += puzzle.is_won(position);
    }
    return static_cast<double>(wins) / tries;
}

/// Holds a board to all that levels and fresh puzzles share, and gives its par.
int check_puzzle_standard(const PuzzleRows& rows, bool teaches) {
    CHECK((rows.size() <= 11 && rows.front().size() <= 15));
    const Puzzle puzzle(drawn_puzzle(rows));
    const std::vector<PuzzleMove> answer = solve_puzzle(puzzle, puzzle.start()).moves;
    CHECK(puzzle.is_won(testing::position_after(puzzle, answer)));
    testing::BookPuzzle book(rows);
    for (const PuzzleMove move : answer) book.turn(testing::typed_letter(move));
    CHECK(book.won);

    const PuzzleSurvey survey(puzzle, 200'000);
    CHECK(survey.size() <= 200'000);
    CHECK(survey.par() == std::ssize(answer));
    if (!teaches) CHECK(survey.lucky_wins_per_million() < 20'000);

    CHECK(has_any_of(rows, "K") == has_any_of(rows, "D"));
    CHECK(has_any_of(rows, "B") == has_any_of(rows, "~"));
    std::vector<std::string_view> kinds{"K", "D", "B", "~"};
    kinds.insert(kinds.end(), piece_kinds.begin(), piece_kinds.end());
    for (const std::string_view kind : kinds) {
        if (!has_any_of(rows, kind)) continue;
        INFO("scenery: " << kind);
        CHECK(testing::proven_par(turned_to_floor(rows, kind)) != answer.size());
    }
    return survey.par();
}

/// Mirrors left and right, or else about the diagonal. Tunnels lose their numbers.
PuzzleRows reflected_rows(const PuzzleRows& rows, bool diagonal) {
    constexpr std::string_view before = "^<V>23456789";
    const std::string_view after = diagonal ? "<^>V11111111" : "^>V<11111111";
    PuzzleRows result(diagonal ? rows.front().size() : rows.size());
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const char symbol = rows[y][diagonal ? x : rows[y].size() - 1 - x];
            const std::size_t place = before.find(symbol);
            result[diagonal ? x : y] += place < before.size() ? after[place] : symbol;
        }
    }
    return result;
}

TEST_CASE("puzzle: the adventure has sixty levels, each with its file, name and words") {
    const auto levels = puzzle_rules.levels;
    REQUIRE(levels.size() == 60);
    std::set<std::string> words;
    for (std::size_t place = 0; place < levels.size(); ++place) {
        const Level& level = levels[place];
        INFO(level.name);
        const std::string title = Message(level.title).in(Language::english);
        CHECK(resource_text(level.map_file)
                  .starts_with("Warren map 2\ntitle: " + title + "\nmode: puzzle\n\n#"));
        CHECK(level.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos);
        CHECK(level.note.key.empty() != is_teaching_level(place));
        words.insert({std::string(level.name), title, Message(level.title).in(Language::chinese)});
    }
    CHECK(words.size() == 3 * levels.size());
    CHECK(std::ranges::count_if(all_resources(), [](const Resource& resource) {
              return resource.name.starts_with("maps/puzzles/");
          }) == 60);
}

TEST_CASE("puzzle: every level has its par, and meets the standard") {
    const auto levels = puzzle_rules.levels;
    for (std::size_t place = 0; place < levels.size(); ++place) {
        INFO(levels[place].name);
        const PuzzleRows rows = level_rows(levels[place]);
        CHECK(check_puzzle_standard(rows, is_teaching_level(place)) == level_pars[place]);
        if (is_teaching_level(place)) continue;
        const Puzzle puzzle(drawn_puzzle(rows));
        for (const std::size_t keys : {4, 5}) {
            CHECK(share_of_random_wins(puzzle, keys, testing::repeats(300, 20'000)) < 0.02);
        }
    }
}

TEST_CASE("puzzle: each garden brings in its own pieces, and ends with long pars") {
    constexpr std::array<std::size_t, 6> kinds_known{3, 4, 5, 6, 7, 7};
    for (std::size_t garden = 0; garden < garden_names.size(); ++garden) {
        const auto levels = puzzle_rules.levels.subspan(garden * levels_per_garden, 10);
        const auto last = std::span(level_pars).subspan(garden * levels_per_garden + 7, 3);
        CHECK(last[0] + last[1] + last[2] >= 3 * 25);
        for (const Level& level : levels) {
            INFO(level.name);
            const PuzzleRows rows = level_rows(level);
            for (std::size_t kind = kinds_known[garden]; kind < piece_kinds.size(); ++kind) {
                CHECK_FALSE(has_any_of(rows, piece_kinds[kind]));
            }
            if (garden == 5) CHECK(count_kinds(rows) >= 3);
            if (garden > 0 && garden < 5) CHECK(has_any_of(rows, piece_kinds[garden + 2]));
        }
    }
}

TEST_CASE("puzzle: no level is another turned or mirrored") {
    std::set<PuzzleRows> seen;
    for (const Level& level : puzzle_rules.levels) {
        INFO(level.name);
        std::vector<PuzzleRows> views{level_rows(level)};
        for (int i = 0; i < 8; ++i) views.push_back(reflected_rows(views.back(), i % 2 == 0));
        CHECK(seen.insert(*std::min_element(views.begin() + 1, views.end())).second);
    }
}

TEST_CASE("puzzle: the worked-out luck is that of random play") {
    // A walk wins if it goes two tiles left before it goes two right, past the arrow.
    const Puzzle puzzle(drawn_puzzle({"G.S>."}));
    CHECK(PuzzleSurvey(puzzle, 100).lucky_wins_per_million() == Approx(500'000).margin(10));
    CHECK(share_of_random_wins(puzzle, 5, 2000) == Approx(0.5).margin(0.05));
}

TEST_CASE("puzzle: fresh puzzles meet the standard of the levels") {
    constexpr std::array least_pars{10, 18, 28};
    for (const Difficulty grade : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
        std::set<PuzzleRows> seen;
        for (int seed = 100; seed < 100 + testing::repeats(2, 100); ++seed) {
            const PuzzleRows rows = puzzle_rows(fresh_puzzle(seed, grade));
            INFO("seed " << seed << '\n' << testing::shown_rows(rows));
            CHECK(check_puzzle_standard(rows, grade == Difficulty::easy) >=
                  least_pars.at(static_cast<std::size_t>(grade)));
            CHECK((count_kinds(rows) == 2 || count_kinds(rows) == 3));
            CHECK(seen.insert(rows).second);
        }
    }
}

TEST_CASE("puzzle: a seed names the same fresh puzzle for ever") {
    CHECK(puzzle_rows(fresh_puzzle(1, Difficulty::hard)) ==
          PuzzleRows{"###########", "##!..=!..##", "#.=======.#", "#.==###==.#", "#.S======.#",
                     "##...F..G##", "###########"});

    const auto add_to = [](std::uint64_t& digest, std::string_view text) {
        for (const char symbol : text) digest = digest * 131 + static_cast<unsigned char>(symbol);
    };
    const auto digest_of = [&](Difficulty grade, int seeds) {
        std::uint64_t digest = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            for (const auto& row : puzzle_rows(fresh_puzzle(seed, grade))) add_to(digest, row);
        }
        return digest;
    };
    CHECK(digest_of(Difficulty::easy, 8) == 0xFC34CA2ABD6F70A1);
    CHECK(digest_of(Difficulty::normal, 3) == 0x2767E366661E0A5E);
    if (testing::repeats(0, 1) == 1) {
        CHECK(digest_of(Difficulty::easy, 40) == 0x7C9BAA382E9190E1);
        CHECK(digest_of(Difficulty::normal, 40) == 0x50501FBF9DFE1F47);
        CHECK(digest_of(Difficulty::hard, 40) == 0x42123BE8B6E7642F);
    }

    // The few seeds above do not visit every sketch.
    std::uint64_t sketches = 0;
    add_to(sketches, resource_text("maps/fresh-puzzles.txt"));
    CHECK(sketches == 0xFDBF9175DD7B0C39);
}

TEST_CASE("puzzle: making a fresh one can be cancelled") {
    Progress cancelled;
    cancelled.cancel();
    CHECK_THROWS_AS(fresh_puzzle(1, Difficulty::hard, cancelled), Cancelled);
}

}  // namespace
}  // namespace warren
