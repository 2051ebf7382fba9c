#include "ends/moving_ends.hpp"

#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "ends/placing_screen.hpp"
#include "support/every_game.hpp"

namespace warren::testing {
namespace {

Setup hooked_corridor() {
    return setup_on({"#######", "#S.G..#", "#####.#", "#.....#", "#######"});
}

PlacingScreen& placing(Player& player) {
    return dynamic_cast<PlacingScreen&>(player.ui().top());
}

}  // namespace

TEST_CASE("an end may go on the path or in the outer hedge beside it, and nowhere else") {
    const Map map = *hooked_corridor().map();
    CHECK(check_ends(map, {.goal = Point{0, 3}}));
    CHECK(check_ends(map, {.goal = Point{2, 2}}).error() == "ends.in_hedge"_text);
    CHECK(check_ends(map, {.goal = Point{0, 0}}).error() == "ends.no_way_in"_text);
    CHECK(check_ends(map, {.goal = map.start}).error() == "ends.same_tile"_text);
    CHECK(check_ends(map, {.start = map.goals[0]}).error() == "ends.same_tile"_text);
}

TEST_CASE("a step limit survives just as long as a route meets it") {
    Map map = *hooked_corridor().map();
    map.limit = 6;
    CHECK(with_ends(map, Mode::maze, {.goal = Point{5, 3}})->limit == 6);
    CHECK(!with_ends(map, Mode::maze, {.goal = Point{4, 3}})->limit);
    map.mode = chase_mode;
    CHECK(!with_ends(map, chase_mode, {.goal = Point{5, 3}})->limit);
}

TEST_CASE("swapping the ends of a level gives a map of its own that can be won") {
    for (const Mode mode : {Mode::maze, chase_mode}) {
        Player player(Setup{.mode = mode, .seed = 3});
        const Map before = player.game().map();
        player.command(CommandId::swap_ends);
        CHECK(player.game().setup().map());
        CHECK(player.game().map().start == before.goals[0]);
        CHECK(player.game().map().goals == std::vector{before.start});
        CHECK(player.game().solve(Progress::unwatched()));
    }
}

TEST_CASE("a gamepad moves the goal into the outer hedge, which opens") {
    Player player(hooked_corridor());
    player.command(CommandId::move_goal);
    player.tap(KeyName::pad_down);
    player.tap(KeyName::pad_a);
    CHECK(player.sees("ends.in_hedge"_text));
    player.tap(KeyName::pad_down);
    player.down(KeyName::pad_left);
    player.wait(1000);
    player.up(KeyName::pad_left);
    player.tap(KeyName::pad_a);
    CHECK(player.game().map().goals == std::vector{Point{0, 3}});
    CHECK(facts_of(player.game()).shortest == 11);
}

TEST_CASE("on a large map the first click comes closer, a drag pans and the next click places") {
    Player player(Setup{.board = Recipe{Size{801, 41}}});
    player.command(CommandId::move_start);
    const MapView& view = placing(player).view();
    REQUIRE(view.from_afar());
    const Point wanted{401, 21};
    player.click(view.pixel_of(wanted));
    REQUIRE(!view.from_afar());

    const Point before = view.pixel_of(wanted);
    player.send(Pointer{Pointer::Kind::press, before});
    player.send(Pointer{Pointer::Kind::move, before + Point{50, 0}});
    player.send(Pointer{Pointer::Kind::release, before + Point{50, 0}});
    REQUIRE(player.is_on<PlacingScreen>());
    CHECK(view.pixel_of(wanted) == before + Point{50, 0});
    player.click(view.pixel_of(wanted));
    CHECK(player.game().map().start == wanted);
}

}  // namespace warren::testing
