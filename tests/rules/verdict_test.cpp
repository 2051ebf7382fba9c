#include "warren/rules/chase/verdict.hpp"

#include <catch2/catch.hpp>

#include "support/every_game.hpp"
#include "support/random_maps.hpp"

namespace warren {
namespace {

TEST_CASE("the verdict gives the route and the floor that cannot be reached") {
    const Verdict verdict = judge(testing::drawn_map({"S.G#.", "####."}));
    CHECK(verdict.route == Route(2, Direction::right));
    CHECK(verdict.winnable == Winnable::yes);
    CHECK(verdict.fastest == 2);
    CHECK_FALSE(verdict.has_cat);
    CHECK(verdict.unreachable_count == 2);
    CHECK(verdict.unreachable == testing::drawn_map({"####.", "####."}).grid);
}

TEST_CASE("with no route, no goal or a buried start, a map cannot be won") {
    for (const std::string_view row : {"S#G", "S.C", "#.G"}) {
        const Verdict verdict = judge(testing::drawn_map({row}));
        CHECK_FALSE(verdict.route);
        CHECK(verdict.winnable == Winnable::no);
    }
}

TEST_CASE("the verdict holds a limit in steps against the route and the steps taken") {
    Map map = testing::drawn_map({"S..G"});
    map.limit = 3;
    CHECK(judge(map).winnable == Winnable::yes);
    CHECK(judge(map, Midgame{.rabbit = {2, 0}, .steps = 2}).winnable == Winnable::yes);
    const Verdict late = judge(map, Midgame{.rabbit = {2, 0}, .steps = 3});
    CHECK(late.winnable == Winnable::no);
    CHECK(late.misses_limit);
    CHECK(late.fastest == 1);
}

TEST_CASE("the verdict holds a limit in beats against the detour that the cat forces") {
    Map map = testing::drawn_map({"S..C..G", ".#####.", "......."});
    const int fastest = judge(map).fastest.value();
    CHECK(fastest == 10);
    map.limit = fastest;
    CHECK(judge(map).winnable == Winnable::yes);
    CHECK_FALSE(judge(map).misses_limit);
    map.limit = fastest - 1;
    const Verdict tight = judge(map);
    CHECK(tight.winnable == Winnable::no);
    CHECK(tight.misses_limit);
    CHECK(tight.fastest == fastest);
}

TEST_CASE("in mid-game the verdict starts from where the animals stand") {
    Map map = testing::drawn_map({"S..C..G"});
    CHECK(judge(map).winnable == Winnable::no);
    CHECK_FALSE(judge(map).misses_limit);
    CHECK(judge(map, Midgame{{2, 0}, Point{1, 0}}).fastest == 4);
    map.grid.set({0, 0}, Tile::wall);
    CHECK_FALSE(judge(map, Midgame{{2, 0}, Point{0, 0}}).has_cat);
}

TEST_CASE("a tunnel opens floor to a snake, but not to a rabbit") {
    Map map = testing::drawn_map({"S.#..#.."});
    map.tunnels = {{{4, 0}, {6, 0}}, {{1, 0}, {3, 0}}};
    CHECK(judge(map).unreachable_count == 4);
    map.mode = snake_mode;
    CHECK(judge(map).unreachable_count == 0);
}

TEST_CASE("a verdict can be cancelled") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(judge(testing::drawn_map({"S.C.G"}), std::nullopt, progress), Cancelled);
}

}  // namespace
}  // namespace warren
