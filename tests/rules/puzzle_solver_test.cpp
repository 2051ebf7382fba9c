#include <catch2/catch.hpp>

#include "puzzle_by_the_book.hpp"
#include "puzzle_play.hpp"
#include "support/soak.hpp"
#include "warren/maze/random.hpp"
#include "warren/rules/puzzle/puzzle_game.hpp"

namespace warren {
namespace {

using testing::drawn_puzzle;
using testing::position_after;
using testing::proven_par;
using testing::PuzzleRows;
using testing::typed_moves;

PuzzleRows scattered_puzzle(Random& random) {
    constexpr std::string_view bag = "............###=====!KDBB~^V<>G";
    const std::size_t width = 3 + random.below(3);
    const std::size_t height = 3 + random.below(2);
    std::string tiles = "SG";
    if (random.below(2) == 0) tiles += 'F';
    if (random.below(3) == 0) tiles += "11";
    while (tiles.size() < width * height) tiles += bag[random.below(bag.size())];
    random.shuffle(tiles);
    PuzzleRows rows;
    for (std::size_t y = 0; y < height; ++y) rows.push_back(tiles.substr(y * width, width));
    return rows;
}

TEST_CASE("puzzle: the solver finds the par of four deep boards") {
    CHECK(proven_par({"#########", "#.G#..==#", "#.#.=#.=#", "#=.=#==##", "##==.=#S#", "#==.##=.#",
                      "#===..=##", "#########"}) == 25U);
    CHECK(proven_par({"#########", "#.#.....#", "#....#..#", "#.###...#", "##.#S.#.#", "##...##.#",
                      "#..G..F.#", "#########"}) == 27U);
    CHECK(proven_par({"########", "#G~...S#", "#~.B#B##", "#...#..#", "#.#..#.#", "#......#",
                      "########"}) == 61U);
    CHECK(proven_par({"#########", "#.##.==.#", "#S..#=~!#", "##.=B...#", "##.=D==##", "###.#.=F#",
                      "#KG.#===#", "#########"}) == 42U);
}

TEST_CASE("puzzle: the rules agree with the book, turn by turn") {
    Random random(1);
    for (int board = 0; board < testing::repeats(1000, 100'000); ++board) {
        const PuzzleRows rows = scattered_puzzle(random);
        INFO(testing::shown_rows(rows));
        const Puzzle puzzle(drawn_puzzle(rows));
        Position position = puzzle.start();
        testing::BookPuzzle book(rows);
        bool agree = true;
        for (int turn = 0; turn < 40 && agree; ++turn) {
            const PuzzleMove move = puzzle_moves[random.below(puzzle_moves.size())];
            const bool counted = puzzle.play(position, move);
            const std::vector<Point> crates = puzzle.crates(position);
            agree = counted == book.turn(testing::typed_letter(move)) &&
                    puzzle.rabbit(position) == book.rabbit && puzzle.fox(position) == book.fox &&
                    std::set(crates.begin(), crates.end()) == book.crates &&
                    puzzle.keys_held(position) == book.keys &&
                    puzzle.is_won(position) == book.won && puzzle.is_caught(position) == book.lost;
        }
        REQUIRE(agree);
    }
}

TEST_CASE("puzzle: the solver agrees with a search by the book") {
    Random random(2);
    const int boards = testing::repeats(600, 50'000);
    int wins = 0;
    for (int board = 0; board < boards; ++board) {
        const PuzzleRows rows = scattered_puzzle(random);
        INFO(testing::shown_rows(rows));
        testing::BookPuzzle book(rows);
        const auto par = testing::par_by_the_book(book);
        REQUIRE(proven_par(rows) == par);
        const Puzzle puzzle(drawn_puzzle(rows));
        for (const PuzzleMove move : solve_puzzle(puzzle, puzzle.start()).moves) {
            book.turn(testing::typed_letter(move));
        }
        REQUIRE(book.won == par.has_value());
        wins += book.won;
    }
    CHECK(wins > boards / 4);
    CHECK(wins < boards * 3 / 4);
}

TEST_CASE("puzzle: the solver starts from any position, and keeps to its budget") {
    const Puzzle puzzle(drawn_puzzle({"F.<S...G"}));
    const auto from = [&](std::string_view moves, std::size_t budget = puzzle_budget) {
        const Position position = position_after(puzzle, typed_moves(moves));
        return solve_puzzle(puzzle, position, Progress::unwatched(), budget);
    };
    CHECK(from("RR").moves == typed_moves("RR"));
    CHECK(from("RRRR").winnable == Winnable::yes);
    CHECK(from("RRRR").moves.empty());
    CHECK(from("LL").winnable == Winnable::no);
    CHECK(from("", 2).winnable == Winnable::not_proven);

    Progress cancelled;
    cancelled.cancel();
    CHECK_THROWS_AS(solve_puzzle(puzzle, puzzle.start(), cancelled), Cancelled);
}

TEST_CASE("puzzle: a vast board plays, and is not proven within the memory allowed") {
    PuzzleRows rows(testing::repeats(20, max_puzzle_side), std::string(max_puzzle_side, 'B'));
    rows[0] = "SB" + std::string(max_puzzle_side - 4, '=') + "~G";
    rows[1] = rows[2] = std::string(max_puzzle_side, '!');
    const Puzzle puzzle(drawn_puzzle(rows));
    const Position position = position_after(puzzle, typed_moves("RRD"));
    CHECK(puzzle.rabbit(position) == Point{max_puzzle_side - 2, 1});
    CHECK(puzzle.carrots_left(position) == 2 * max_puzzle_side - 1);
    const PuzzleAnswer answer = solve_puzzle(puzzle, position);
    CHECK(answer.winnable == Winnable::not_proven);
    CHECK(answer.positions * position.words.size() * sizeof(std::uint32_t) < 140'000'000);
}

TEST_CASE("puzzle: the last position with a win is found among thousands") {
    const auto last_winnable = [](const std::string& row, const std::string& keys) {
        const auto map = std::make_shared<const Map>(drawn_puzzle({row}));
        const GameResult game = start_game({.mode = puzzle_mode, .board = DrawnMap{map}});
        for (const PuzzleMove move : typed_moves(keys)) (*game)->play({move});
        return (*game)->last_winnable(Progress::unwatched());
    };
    std::string moves;
    for (int i = 0; i < 2000; ++i) moves += "RL";
    CHECK(last_winnable("..<S.G", moves) == 4000U);
    CHECK(last_winnable("..<S.G", moves + "LLL" + moves) == 4001U);
    CHECK(last_winnable("..<S.G", "") == 0U);
    CHECK_FALSE(last_winnable("S.#G", "RL"));
}

TEST_CASE("puzzle: pieces that leave the par as it is are pointed out") {
    const IdlePieces idle = idle_pieces(drawn_puzzle({"1K.S==>2#2G#1"}), 3);
    CHECK(idle.tiles == std::vector<Point>{{0, 0}, {12, 0}, {1, 0}, {6, 0}});
    CHECK(idle.complete);
}

}  // namespace
}  // namespace warren
