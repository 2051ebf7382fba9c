// These numbers are a promise to everyone who has kept a seed, a share code or a replay.
#include <catch2/catch.hpp>

#include "map_play.hpp"
#include "support/every_game.hpp"
#include "support/plain_search.hpp"

namespace warren::map_play {
namespace {

void add_board(testing::Fingerprint& print, const Setup& setup) {
    const GameResult game = start_game(setup);
    const Map& map = (*game)->map();
    const Point cat = map.cat.value_or(Point{});
    print.add(map.grid);
    for (const int number : {map.limit.value_or(0), cat.x, cat.y, map.pace.moves, map.pace.beats}) {
        print.add(number);
    }
}

/// Two seeds with the backtracker, and one with each of two other generators.
std::uint32_t level_print(Mode mode, int level) {
    testing::Fingerprint print;
    add_board(print, {mode, 1, StockLevel{level}});
    add_board(print, {mode, 0xFFFFFFFF, StockLevel{level}});
    add_board(print, {mode, 2, StockLevel{level}, static_cast<Algorithm>(level)});
    add_board(print, {mode, 3, StockLevel{level}, static_cast<Algorithm>(level + 4)});
    return print.value();
}

TEST_CASE("a level and a seed name the same board on every compiler and in every release") {
    constexpr std::array<std::array<std::uint32_t, 2>, 5> pinned{{
        {0xDE43F795, 0x582C4761},
        {0x70FC5D7D, 0x970D53D6},
        {0xEA9CD7BD, 0x1F32C032},
        {0x77035FAD, 0x483B2F7D},
        {0x2292FFE1, 0xBA2FAD99},
    }};
    for (int level = 1; level <= 5; ++level) {
        CAPTURE(level);
        CHECK(level_print(Mode::maze, level) == pinned[level - 1][0]);
        CHECK(level_print(chase_mode, level) == pinned[level - 1][1]);
    }
}

TEST_CASE("a maze with no cat of its own gets the same one in every release") {
    testing::Fingerprint print;
    for (const int side : {5, 21, 67}) {
        for (const int loops : {0, 30}) {
            add_board(print,
                      {.mode = chase_mode, .seed = 4, .board = Recipe{Size{side, side}, loops}});
        }
    }
    CHECK(print.value() == 0xE85B869C);
}

}  // namespace
}  // namespace warren::map_play
