#include "studio/watching.hpp"

#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "studio/lessons.hpp"
#include "studio/watch_screen.hpp"

namespace warren::testing {
namespace {

WatchScreen& watched(Player& player) {
    return dynamic_cast<WatchScreen&>(player.stage().top());
}

}  // namespace

TEST_CASE("every algorithm's reel winds on to its maze and back to its beginning") {
    for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
        const Blueprint blueprint{{15, 11}, static_cast<Algorithm>(index), 50, index};
        const Making making = record_making(blueprint);
        Reel reel(making);
        reel.wind_to(reel.length() + 5);
        CHECK(reel.grid() == generate(blueprint));
        reel.wind_to(-5);
        CHECK(reel.grid() == making.before);
    }
}

TEST_CASE("a search's reel tells visited tiles from waiting ones, wound either way") {
    const auto map = setup_on({"S....G"}).map;
    Reel reel(map->grid, map->start,
              explore(Search::breadth_first, map->grid, map->start, map->goals));
    reel.wind_to(reel.length());
    reel.wind_to(2);
    std::string shown;
    for (int x = 0; x < 6; ++x) {
        const auto age = reel.age_of({x, 0});
        shown += age ? std::to_string(*age) : reel.is_waiting({x, 0}) ? "?" : ".";
    }
    CHECK(shown == "10?...");
    CHECK((reel.route().size() == 6 && reel.route().back() == map->goals[0]));
}

TEST_CASE("watching keeps its speed, pauses, steps and ends on the maze in play") {
    Player player;
    player.order(Command::watch_making);
    const Reel& reel = watched(player).reel();
    const int speed = watched(player).steps_a_second();
    player.wait(2000);
    CHECK(reel.position() == 2 * speed);

    player.tap(KeyName::space);
    player.wait(2000);
    player.tap(KeyName::full_stop);
    CHECK(reel.position() == 2 * speed + 1);
    player.chord('Z');
    CHECK(reel.position() == 2 * speed);
    player.tap('R');
    CHECK(reel.position() == 0);

    player.wait(30'000);
    CHECK(reel.grid() == player.game().map().grid);
    CHECK(!watched(player).next_tick());
    CHECK(player.conduct().hints == 0);
}

TEST_CASE("the algorithm changes in place, and every lesson fits the smallest window") {
    for (const Language language : {Language::english, Language::chinese}) {
        Player player(Launch{.language = language});
        player.order(Command::watch_making);
        for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
            CHECK(player.sees(lesson_on(static_cast<Algorithm>(index))));
            player.click_on("watch.next"_text);
        }
        CHECK(player.stage().screens().size() == 2);
        CHECK(player.stage().painter().take_clipped_text().empty());
    }
}

TEST_CASE("watching the solving is one hint, and ends by comparing the searches") {
    Player player(setup_on({"....S...G"}));
    player.order(Command::watch_breadth_first);
    CHECK(watched(player).reel().length() == 9);
    player.order(Command::watch_a_star);
    CHECK(watched(player).reel().length() == 5);
    player.wait(2000);
    CHECK(player.sees({"watch.solved"_text, 4, 9, 5}));
    player.tap(KeyName::pad_b);
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.conduct().hints == 1);
}

TEST_CASE("a search with no route says so") {
    Player player(setup_on({"S.#G"}));
    player.order(Command::watch_a_star);
    player.wait(2000);
    CHECK(player.sees({"watch.no_route"_text, 2}));
}

TEST_CASE("a maze past the limit is refused, and not generated") {
    Player player;
    watch_making(player.stage(), {{max_side, max_side}});
    CHECK(player.sees({"watch.too_large"_text, max_side, max_side, max_watched_side}));
}

}  // namespace warren::testing
