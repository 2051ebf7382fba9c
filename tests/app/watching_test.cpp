#include "watch/watching.hpp"

#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "watch/watch_screen.hpp"

namespace warren::testing {
namespace {

WatchScreen& watched(Player& player) {
    return dynamic_cast<WatchScreen&>(player.ui().top());
}

}  // namespace

TEST_CASE("every algorithm's timelapse winds on to its maze and back to its beginning") {
    for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
        const Blueprint blueprint{{15, 11}, static_cast<Algorithm>(index), 50, index};
        const Making making = record_making(blueprint);
        Timelapse timelapse(making);
        timelapse.wind_to(timelapse.length() + 5);
        CHECK(timelapse.grid() == generate(blueprint));
        timelapse.wind_to(-5);
        CHECK(timelapse.grid() == making.before);
    }
}

TEST_CASE("a search's timelapse tells visited tiles from waiting ones, wound either way") {
    const auto map = setup_on({"S....G"}).map();
    Timelapse timelapse(map->grid, map->start,
                        explore(Search::breadth_first, map->grid, map->start, map->goals));
    timelapse.wind_to(timelapse.length());
    timelapse.wind_to(2);
    std::string shown;
    for (int x = 0; x < 6; ++x) {
        const auto age = timelapse.age_of({x, 0});
        shown += age ? std::to_string(*age) : timelapse.is_waiting({x, 0}) ? "?" : ".";
    }
    CHECK(shown == "10?...");
    CHECK((timelapse.route().size() == 6 && timelapse.route().back() == map->goals[0]));
}

TEST_CASE("watching keeps its speed, pauses, steps and ends on the maze in play") {
    Player player;
    player.command(CommandId::watch_making);
    const Timelapse& timelapse = watched(player).timelapse();
    const int speed = watched(player).steps_a_second();
    player.wait(2000);
    CHECK(timelapse.position() == 2 * speed);

    player.tap(KeyName::space);
    player.wait(2000);
    player.tap(KeyName::full_stop);
    CHECK(timelapse.position() == 2 * speed + 1);
    player.chord('Z');
    CHECK(timelapse.position() == 2 * speed);
    player.tap('R');
    CHECK(timelapse.position() == 0);

    player.wait(30'000);
    CHECK(timelapse.grid() == player.game().map().grid);
    CHECK(!watched(player).next_tick());
    CHECK(player.stats().hints == 0);
}

TEST_CASE("the algorithm changes in place, and every lesson fits the smallest window") {
    for (const Language language : {Language::english, Language::chinese}) {
        Player player(Launch{.language = language});
        player.command(CommandId::watch_making);
        for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
            CHECK(player.sees(lesson_on(static_cast<Algorithm>(index))));
            player.click_on("watch.next"_text);
        }
        CHECK(player.ui().screens().size() == 2);
        CHECK(player.ui().painter().take_clipped_text().empty());
    }
}

TEST_CASE("watching the solving is one hint, and ends by comparing the searches") {
    Player player(setup_on({"....S...G"}));
    player.command(CommandId::watch_breadth_first);
    CHECK(watched(player).timelapse().length() == 9);
    player.command(CommandId::watch_a_star);
    CHECK(watched(player).timelapse().length() == 5);
    player.wait(2000);
    CHECK(player.sees({"watch.solved"_text, Message("route.shortest"_text, 4), 9, 5, 9}));
    player.tap(KeyName::pad_b);
    CHECK(player.is_on<PlayScreen>());
    CHECK(player.stats().hints == 1);
}

TEST_CASE("depth-first search is seen to retreat from a dead end, wound either way") {
    for (const Language language : {Language::english, Language::chinese}) {
        Player player(Launch{.language = language});
        player.command(CommandId::watch_depth_first);
        player.click_on("watch.finish"_text);
        CHECK(player.sees(lesson_on(Search::depth_first)));
        CHECK(player.sees("watch.visited"_text));
        CHECK(player.sees("watch.retreats"_text));
        CHECK(player.ui().painter().take_clipped_text().empty());
    }
    const auto map = setup_on({"..S.G"}).map();
    Timelapse timelapse(map->grid, map->start,
                        explore(Search::depth_first, map->grid, map->start, map->goals));
    const auto shown_at = [&](int position) {
        timelapse.wind_to(position);
        std::string shown;
        for (Point p; p.x < 5; ++p.x)
            shown += timelapse.is_given_up(p) ? 'x' : timelapse.age_of(p) ? 'o' : '.';
        return shown;
    };
    CHECK(shown_at(7) == "xxooo");
    CHECK(timelapse.retreats() == 2);
    CHECK(shown_at(4) == "xoo..");
    CHECK(timelapse.retreats() == 1);
    CHECK(shown_at(2) == ".oo..");
}

TEST_CASE("a search with no route says so") {
    Player player(setup_on({"S.#G"}));
    player.command(CommandId::watch_a_star);
    player.wait(2000);
    CHECK(player.sees({"watch.no_route"_text, 2}));
}

TEST_CASE("a maze past the limit is refused, and not generated") {
    Player player;
    watch_making(player.ui(), {{max_side, max_side}});
    CHECK(player.sees({"watch.too_large"_text, max_side, max_side, max_watched_side}));
}

}  // namespace warren::testing
