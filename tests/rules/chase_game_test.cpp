#include "warren/rules/chase/chase_game.hpp"

#include <catch2/catch.hpp>

#include "chase_by_the_book.hpp"
#include "map_play.hpp"
#include "support/every_game.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"

namespace warren::map_play {
namespace {

ChaseGame chase_on(const Map& map, std::optional<Midgame> midgame = std::nullopt) {
    return begin<ChaseGame>(setup_on(chase_mode, map, midgame));
}

ChaseGame drawn_chase(std::initializer_list<std::string_view> rows, Pace pace = {},
                      std::optional<int> limit = std::nullopt) {
    Map map = testing::drawn_map(rows);
    map.pace = pace;
    map.limit = limit;
    return chase_on(map);
}

TEST_CASE("the game follows the rules as written, beat by beat, through undo too") {
    Random random(21);
    for (int drawn = 0; drawn < testing::repeats(120, 20'000); ++drawn) {
        const Map map = testing::random_chase_map({11, 9}, random);
        ChaseGame game = chase_on(map);
        testing::ChaseByTheBook book(map);
        std::vector<testing::ChaseByTheBook::Position> positions{{map.start, *map.cat}};
        for (int turn = 0; turn < 40 && game.outcome() == Outcome::playing; ++turn) {
            const auto key = random.below(5);
            Move move = key < 4 ? Move{all_directions[key]} : Move{};
            if (drawn % 2 == 1 && turn % 3 != 0) move = {game.field().toward_goal(game.rabbit())};
            const auto before = positions.back();
            positions.push_back(book.play(before, static_cast<int>(positions.size()), move.first));
            CAPTURE(drawn, turn);
            REQUIRE(game.play(move));
            REQUIRE(game.rabbit() == positions.back().rabbit);
            REQUIRE(game.cat() == positions.back().cat);
            REQUIRE(game.outcome() == positions.back().outcome);
            if (turn % 7 == 6) {
                positions.resize(1 + random.below(positions.size()));
                game.rewind(positions.size() - 1);
            }
            REQUIRE(game.path().back() == positions.back().rabbit);
        }
    }
}

TEST_CASE("on a large map the cat that keeps its search steps as one that searches afresh") {
    constexpr Size size{131, 131};
    Random random(22);
    for (int drawn = 0; drawn < testing::repeats(3, 300); ++drawn) {
        Map map{.grid = drawn % 3 == 2
                            ? walled_room(size)
                            : generate({size, {}, drawn % 3 == 0 ? 60 : 5, random.next()}),
                .start = {65, 65},
                .goals = {{129, 129}},
                .mode = chase_mode,
                .cat = Point{1, 1}};
        ChaseGame game = chase_on(map);
        Pursuit afresh(map.grid, game.field(), map.start);
        const auto after_step = [&](Point cat) {
            return neighbour(cat, afresh.first_step(RankedTile::at(cat, game.field()),
                                                    RankedTile::at(game.rabbit(), game.field())));
        };
        for (int turn = 0; turn < 100 && game.outcome() == Outcome::playing; ++turn) {
            const Point before = game.cat();
            game.play({turn % 20 < 10 ? game.field().toward_goal(game.rabbit())
                                      : all_directions[random.below(4)]});
            CAPTURE(drawn, turn);
            if (game.cat() != before) REQUIRE(game.cat() == after_step(before));
            Point cat = game.cat();
            for (const Point planned : game.cat_plan(2))
                REQUIRE(planned == (cat = after_step(cat)));
            if (turn % 30 == 29) game.rewind(random.below(game.moves().size()));
        }
        CHECK(game.beats() > 0);
    }
}

TEST_CASE("a wait or a wall uses a beat but no step") {
    ChaseGame game = drawn_chase({"C.......S..G"});
    press(game, ".URL");
    CHECK(game.beats() == 4);
    CHECK(game.steps() == 2);
    CHECK(game.path() == std::vector<Point>{{8, 0}, {9, 0}, {8, 0}});
    game.rewind(2);
    CHECK(game.steps() == 0);
}

TEST_CASE("a cat on the goal catches, but one beside it comes too late") {
    Map map = testing::drawn_map({"SGC"});
    map.pace = {1, 1};
    ChaseGame beside = chase_on(map);
    press(beside, "R");
    CHECK(beside.outcome() == Outcome::won);
    CHECK_FALSE(beside.loss());

    map.cat = map.goals.front();
    ChaseGame upon = chase_on(map);
    press(upon, "R");
    CHECK(upon.loss() == ChaseLoss::caught);
}

TEST_CASE("the last beat of the limit can win, and loses if it does not") {
    ChaseGame game = drawn_chase({"C......S..G"}, {}, 3);
    press(game, "RRR");
    CHECK(game.outcome() == Outcome::won);
    game.rewind(0);
    press(game, "R.");
    CHECK(game.outcome() == Outcome::playing);
    CHECK(game.solve(Progress::unwatched()).error() ==
          Message("rules.chase_no_win_in_time"_text, 3));
    press(game, "R");
    CHECK(game.loss() == ChaseLoss::time);
    CHECK_FALSE(game.play({Direction::right}));
}

TEST_CASE("being caught on the last beat is a catch") {
    ChaseGame game = drawn_chase({"CS..G"}, {1, 1}, 1);
    press(game, ".");
    CHECK(game.loss() == ChaseLoss::caught);
}

TEST_CASE("the cat's plan ends at the rabbit, and is empty with no route") {
    const ChaseGame game = drawn_chase({"S.G", "..C"});
    CHECK(game.cat_plan(5) == std::vector<Point>{{2, 0}, {1, 0}, {0, 0}});
    CHECK(game.cat_plan(1).size() == 1);
    CHECK(drawn_chase({"S.G#.C"}).cat_plan(5).empty());
}

TEST_CASE("a chase gives two stars within 35% of the fastest win, and three within 15% unaided") {
    const auto stars_after = [](int waits, bool assisted) {
        ChaseGame game = drawn_chase({"C#S...................G"});
        press(game, std::string(waits, '.') + std::string(20, 'R'));
        return game.stars(assisted);
    };
    CHECK(stars_after(3, false) == 3);
    CHECK(stars_after(0, true) == 2);
    CHECK(stars_after(4, false) == 2);
    CHECK(stars_after(7, false) == 2);
    CHECK(stars_after(8, false) == 1);
}

TEST_CASE("the hint knows when no win is left, and the last beat that had one") {
    Progress& progress = Progress::unwatched();
    ChaseGame game = drawn_chase({"S...G", "##.##", "##.##", "##.##", "##.##", "##C##"}, {1, 1});
    press(game, ".");
    CHECK(game.prove(progress).moves.size() == 4);
    press(game, "....");
    CHECK(game.prove(progress).winnable == Winnable::no);
    REQUIRE(game.last_winnable(progress) == 2U);
    game.rewind(2);
    CHECK(wins_by_solving(game));
}

TEST_CASE("a map that cannot be won still starts, and says why") {
    ChaseGame blocked = drawn_chase({"S..C..G"});
    CHECK(blocked.outcome() == Outcome::playing);
    CHECK_FALSE(blocked.fastest());
    CHECK_FALSE(blocked.last_winnable(Progress::unwatched()));
    CHECK(blocked.solve(Progress::unwatched()).error().id() == "rules.chase_no_win"_text);
    for (const std::string_view row : {"S.C#G", "S..#G", "S#G", "S"}) {
        ChaseGame game = drawn_chase({row});
        CHECK(game.solve(Progress::unwatched()).error().id() == "rules.no_route"_text);
        CHECK(game.play({}));
    }
}

TEST_CASE("a chase edited in mid-game keeps its places, its clock and its beat in the pace") {
    Map map = testing::drawn_map({"CS........G"});
    map.limit = 12;
    ChaseGame game = chase_on(map, Midgame{{5, 0}, Point{2, 0}, 4, 7});
    CHECK(game.fastest() == 12);
    press(game, "R");
    CHECK(game.cat() == Point{3, 0});
    CHECK(game.steps() == 5);
    CHECK(game.beats() == 8);
    CHECK(wins_by_solving(game));
    CHECK(chase_on(map, Midgame{{5, 0}, Point{2, 0}, 4, 12}).loss() == ChaseLoss::time);
}

TEST_CASE("a limit in steps does not become one in beats") {
    Map map = testing::drawn_map({"..S..G"});
    map.limit = 3;
    CHECK_FALSE(chase_on(map).limit());
    map.mode = chase_mode;
    CHECK(chase_on(map).limit() == 3);
}

TEST_CASE("difficulty changes only the time that a beat takes") {
    const auto normal = begin<ChaseGame>({.mode = chase_mode});
    const auto hard = begin<ChaseGame>({.mode = chase_mode, .difficulty = Difficulty::hard});
    CHECK(normal.beat_ms() == 143);
    CHECK(hard.beat_ms() == 107);
    CHECK(normal.map() == hard.map());
}

}  // namespace
}  // namespace warren::map_play
