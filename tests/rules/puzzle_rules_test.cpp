#include <catch2/catch.hpp>

#include "puzzle_play.hpp"

namespace warren {
namespace {

using testing::drawn_puzzle;
using testing::position_after;
using testing::PuzzleRows;
using testing::typed_moves;
using PuzzleTiles = std::vector<Point>;

struct PuzzleCase {
    std::string_view name;
    PuzzleRows rows;
    std::string_view moves;
    Point rabbit;
    int turns = 0;
    PuzzleTiles crates;
    std::optional<Point> fox;
    bool won = false;
    bool caught = false;
};

void check_puzzle_cases(const std::vector<PuzzleCase>& cases) {
    for (const PuzzleCase& wanted : cases) {
        INFO(wanted.name);
        const Puzzle puzzle(drawn_puzzle(wanted.rows));
        Position position = puzzle.start();
        int turns = 0;
        for (const PuzzleMove move : typed_moves(wanted.moves))
            turns += puzzle.play(position, move);
        CHECK(turns == wanted.turns);
        CHECK(puzzle.rabbit(position) == wanted.rabbit);
        CHECK(puzzle.crates(position) == wanted.crates);
        CHECK(puzzle.fox(position) == wanted.fox);
        CHECK(puzzle.is_won(position) == wanted.won);
        CHECK(puzzle.is_caught(position) == wanted.caught);
    }
}

TurnReport last_turn_of(const PuzzleRows& rows, std::string_view moves) {
    const Puzzle puzzle(drawn_puzzle(rows));
    Position position = puzzle.start();
    TurnReport report;
    for (const PuzzleMove move : typed_moves(moves)) puzzle.play(position, move, &report);
    return report;
}

TEST_CASE("puzzle: the cases that fix the rules") {
    check_puzzle_cases({
        {"a slide ends at the first tile that is not ice", {"S===..G"}, "R", {4, 0}, 1},
        {"a slide ends on the ice before a crate", {"S==B..G"}, "R", {2, 0}, 1, {{3, 0}}},
        {"a pushed crate slides, and the rabbit stays", {"SB==.=G"}, "R", {1, 0}, 1, {{4, 0}}},
        {"a crate fills water, and is gone", {"SB=~.G"}, "RRRRR", {5, 0}, 4, {}, {}, true},
        {"a crate cannot be pushed onto a key", {"SBK.G"}, "R", {0, 0}, 0, {{1, 0}}},
        {"a key opens one gate", {"SKDDG"}, "RRRR", {2, 0}, 2},
        {"an arrow is never entered against its point", {"S>.<G"}, "RRRR", {2, 0}, 2},
        {"no win while a carrot is left", {"SG!"}, "RRL", {1, 0}, 3, {}, {}, true},
        {"a tunnel leads to its twin", {"S1#1G"}, "RR", {4, 0}, 2, {}, {}, true},
        {"a blocked move is no turn", {"GS#...F"}, "RU.", {1, 0}, 1, {}, Point{4, 0}},
        {"the fox goes sideways first", {"S#...", "G#..F"}, ".", {0, 0}, 1, {}, Point{2, 1}},
        {"the burrow comes before the fox", {"SGF"}, "R", {1, 0}, 1, {}, Point{2, 0}, true},
        {"a crate is never pushed onto a burrow", {"SBG!"}, "R", {0, 0}, 0, {{1, 0}}},
        {"a sliding rabbit opens a gate", {"SK==D.G"}, "RR", {4, 0}, 2},
        {"a sliding rabbit enters a tunnel", {"S==1#1.G"}, "R", {5, 0}, 1},
        {"on a tunnel the rabbit is safe", {"S1#1F.G"}, "R", {3, 0}, 1, {}, Point{4, 0}},
    });
}

TEST_CASE("puzzle: where two rules meet") {
    check_puzzle_cases({
        {"a slide ends at the fox", {"S====FG"}, ".RR", {3, 0}, 2, {}, Point{3, 0}, false, true},
        {"the fox guards a burrow", {"SG.F"}, ".R", {1, 0}, 2, {}, Point{1, 0}, false, true},
        {"the fox takes nothing", {"GS#.K!F"}, "..", {1, 0}, 2, {}, Point{3, 0}},
        {"the fox stops a crate", {"GSB==F"}, "R", {2, 0}, 1, {{4, 0}}, Point{5, 0}},
        {"an open gate lets the fox by", {"GSKDF"}, "RR", {3, 0}, 2, {}, Point{3, 0}, false, true},
        {"a crate stops a crate", {"SB==B.G"}, "R", {1, 0}, 1, {{3, 0}, {4, 0}}},
        {"a pusher does not slide", {"SB==#G"}, "RR", {2, 0}, 2, {{3, 0}}},
        {"a crate crosses filled water", {"SB~.", "..B.", "G..."}, "RDDRU", {2, 1}, 5, {{2, 0}}},
        {"an arrow is entered from its side", {"S^.G"}, "RR", {2, 0}, 2},
        {"waiting on a tunnel goes nowhere", {"S1#1G"}, "R.", {3, 0}, 2},
    });
}

TEST_CASE("puzzle: a turn reports what happened") {
    const TurnReport slide = last_turn_of({"S==KG"}, "R");
    CHECK(slide.rabbit == PuzzleTiles{{1, 0}, {2, 0}, {3, 0}});
    CHECK(slide.used == Piece::key);
    CHECK(last_turn_of({"SKDG"}, "RR").used == Piece::gate);
    CHECK_FALSE(last_turn_of({"S!.G"}, "RRL").used);

    const TurnReport push = last_turn_of({"SB=~G#..F"}, "R");
    CHECK(push.rabbit == PuzzleTiles{{1, 0}});
    CHECK(push.crate == PuzzleTiles{{2, 0}, {3, 0}});
    CHECK(push.crate_sank);
    CHECK(push.fox == PuzzleTiles{{7, 0}, {6, 0}});

    const TurnReport dive = last_turn_of({"S1#1G"}, "R");
    CHECK(dive.rabbit == PuzzleTiles{{1, 0}});
    CHECK(dive.tunnel_exit == Point{3, 0});
    CHECK(last_turn_of({"S.#G"}, "RR").rabbit.empty());
}

TEST_CASE("puzzle: a position shows what is held, what is left and where the fox will go") {
    const Puzzle puzzle(drawn_puzzle({"SK!!~#..", "G#####.F"}));
    const Position position = position_after(puzzle, typed_moves("RR"));
    CHECK(puzzle.keys_held(position) == 1);
    CHECK(puzzle.carrots_left(position) == 1);
    CHECK_FALSE(puzzle.lying_at(position, {2, 0}));
    CHECK(puzzle.lying_at(position, {3, 0}) == Piece::carrot);
    CHECK(puzzle.lying_at(position, {4, 0}) == Piece::water);
    CHECK_FALSE(puzzle.lying_at(position, {40, -3}));
    CHECK(puzzle.fox_steps(puzzle.start()) == PuzzleTiles{{6, 1}, {6, 0}});
}

TEST_CASE("puzzle: rows become a map and come back, in capitals") {
    const Map map = drawn_puzzle({"#s e!kd^v<>", "7=b~f7.2G2."});
    CHECK(puzzle_rows(map) == PuzzleRows{"#S.G!KD^V<>", "2=B~F2.1G1."});
    CHECK(map.pieces.at({8, 0}) == Piece::arrow_down);
    CHECK(drawn_puzzle(puzzle_rows(map)) == map);
}

TEST_CASE("puzzle: a fault in the rows is named, with its tile") {
    const auto refuses = [](const PuzzleRows& rows, std::string_view words,
                            std::optional<Point> tile) {
        INFO(words);
        const auto map = puzzle_of_rows(rows);
        REQUIRE_FALSE(map);
        CHECK(map.error().cause.in(Language::english).find(words) != std::string::npos);
        CHECK(map.error().tile == tile);
    };
    refuses({"S.F", "F.G"}, "second fox", Point{0, 1});
    refuses({"S.G", ".S."}, "second rabbit", Point{1, 1});
    refuses({"S3G"}, "Tunnel 3 has 1 end,", Point{1, 0});
    refuses({"S111G"}, "Tunnel 1 has 3 ends", Point{3, 0});
    refuses({"S.."}, "no burrow", std::nullopt);
    refuses({"..G"}, "no rabbit", std::nullopt);
    refuses({}, "no rabbit", std::nullopt);
    refuses({"S*G"}, "\"*\" is not", Point{1, 0});
    refuses({"S.G", ".！."}, "\"！\" is not", Point{1, 1});
    refuses({"S.G", ".."}, "not as long", Point{0, 1});
    refuses({"S.G", "...."}, "not as long", Point{0, 1});
    refuses({"SG" + std::string(2000, '.')}, "2002×1", std::nullopt);
}

TEST_CASE("puzzle: a map that rows could not draw is refused") {
    const auto cause = [](auto change) {
        Map map = drawn_puzzle({"S.#G"});
        change(map);
        const auto checked = check_puzzle(map);
        return checked ? std::string_view() : checked.error().cause.id().key;
    };
    CHECK(cause([](Map&) {}).empty());
    CHECK(cause([](Map& map) { map.cat = {1, 0}; }) == "puzzle.cat");
    CHECK(cause([](Map& map) { map.limit = 9; }) == "puzzle.limit");
    CHECK(cause([](Map& map) { map.tunnels.resize(10); }) == "puzzle.many_tunnels");
    CHECK(cause([](Map& map) { map.start = {-1, 0}; }) == "puzzle.off_floor");
    CHECK(cause([](Map& map) { map.pieces[{2, 0}] = Piece::key; }) == "puzzle.off_floor");
    CHECK(cause([](Map& map) { map.pieces[{0, 0}] = Piece::ice; }) == "puzzle.shared_tile");
}

}  // namespace
}  // namespace warren
