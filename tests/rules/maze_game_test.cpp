#include "warren/rules/maze/maze_game.hpp"

#include <catch2/catch.hpp>

#include "map_play.hpp"
#include "support/every_game.hpp"
#include "support/plain_search.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"
#include "warren/maze/measures.hpp"

namespace warren::map_play {
namespace {

MazeGame walk_on(const Map& map, std::optional<Midgame> midgame = std::nullopt) {
    return begin<MazeGame>(setup_on(Mode::maze, map, midgame));
}

MazeGame maze_level(int level, std::uint32_t seed, Algorithm algorithm = Algorithm::backtracker) {
    return begin<MazeGame>({.seed = seed, .board = StockLevel{level}, .algorithm = algorithm});
}

TEST_CASE("a backtracker level fits its row, and hints win it in the fewest steps") {
    struct Row {
        int side, limit, min_route, max_route, decoys;
    };
    constexpr std::array<Row, 5> rows{{{11, 60, 20, 36, 2},
                                       {15, 120, 44, 68, 3},
                                       {21, 220, 80, 120, 5},
                                       {25, 320, 128, 176, 7},
                                       {31, 500, 184, 270, 10}}};
    for (int run = 0; run < 5 * testing::repeats(20, 5'000); ++run) {
        CAPTURE(run);
        const Row row = rows[run % 5];
        MazeGame game = maze_level(run % 5 + 1, run / 5);
        const Map& map = game.map();
        REQUIRE(map.grid.size() == Size{row.side, row.side});
        REQUIRE(map.start == Point{1, 1});
        REQUIRE(map.goals == std::vector<Point>{{row.side - 2, row.side - 2}});
        REQUIRE(map.grid == generate(game.blueprint().value()));
        REQUIRE(game.limit() == row.limit);

        const int shortest = testing::Distances(map.grid, map.goals).at(map.start).value();
        REQUIRE(shortest >= row.min_route);
        REQUIRE(shortest <= row.max_route);
        REQUIRE(count_decoys(map.grid, map.start, game.field().route_from(map.start)) >=
                row.decoys);

        for (int hints = 0; hints * 5 < shortest; ++hints) {
            for (const Direction step : game.field().route_from(game.rabbit(), 5))
                game.play({step});
        }
        REQUIRE(game.outcome() == Outcome::won);
        REQUIRE(game.steps() == shortest);
    }
}

TEST_CASE("with another generator, a level allows twice its route") {
    for (std::size_t number = 1; number < algorithm_names.size(); ++number) {
        const MazeGame game = maze_level(2, 9, static_cast<Algorithm>(number));
        CHECK(game.limit() == 2 * game.shortest().value());
    }
}

TEST_CASE("a wall costs no step") {
    MazeGame game = walk_on(testing::drawn_map({"S.G", "###"}));
    press(game, "DUL.");
    CHECK(game.steps() == 0);
    CHECK(game.moves().empty());
}

TEST_CASE("the last step of the limit can win, and the one after it loses even on the goal") {
    Map map = testing::drawn_map({"S..G"});
    map.limit = 3;
    MazeGame enough = walk_on(map);
    CHECK(wins_by_solving(enough));

    map.limit = 2;
    MazeGame tight = walk_on(map);
    CHECK(tight.solve(Progress::unwatched()).error().id() == "rules.route_past_limit"_text);
    press(tight, "RR");
    CHECK(tight.outcome() == Outcome::playing);
    press(tight, "R");
    CHECK(tight.outcome() == Outcome::lost);
}

TEST_CASE("a maze gives two stars within a quarter of the route, and three for the route unaided") {
    const auto stars_after = [](std::string_view detour, bool assisted) {
        MazeGame game = walk_on(testing::drawn_map({"S.......G"}));
        press(game, detour);
        CHECK(game.stars(assisted) == 0);
        press(game, "RRRRRRRR");
        return game.stars(assisted);
    };
    CHECK(stars_after("", false) == 3);
    CHECK(stars_after("", true) == 2);
    CHECK(stars_after("RL", false) == 2);
    CHECK(stars_after("RLRL", false) == 1);
}

TEST_CASE("the steps to the goal stay right through wandering and undoing") {
    Random random(11);
    for (int drawn = 0; drawn < testing::repeats(20, 2'000); ++drawn) {
        MazeGame game = walk_on(testing::random_chase_map({19, 9}, random));
        const testing::Distances plain(game.map().grid, game.map().goals);
        for (int turn = 0; turn < 50; ++turn) {
            game.play({all_directions[random.below(4)]});
            if (turn % 9 == 8) game.rewind(random.below(game.moves().size() + 1));
            REQUIRE(game.steps_to_goal() == plain.at(game.rabbit()));
            REQUIRE(game.path().size() == game.moves().size() + 1);
        }
    }
}

TEST_CASE("a run follows bends to the next fork, and a click walks to what is seen or known") {
    using enum Direction;
    MazeGame game = walk_on(testing::drawn_map({"S.#..", "#.#.#", "#...G"}));
    CHECK(game.run_toward(right) == Route{right, down, down, right, right});
    CHECK(game.run_toward(down).empty());
    CHECK(game.walk_to({1, 2}).empty());
    CHECK(game.walk_to({3, 0}).empty());
    press(game, "RDDRLR");
    CHECK(game.walk_to({4, 2}) == Route{right, right});
    CHECK(game.walk_to({0, 0}) == Route{left, up, up, left});
    CHECK(walk_on(testing::drawn_map({"S.#G", "..##"})).run_toward(right).size() == 4);
}

TEST_CASE("a maze edited in mid-game goes on from where the rabbit stood") {
    Map map = testing::drawn_map({"S...G"});
    map.limit = 10;
    MazeGame game = walk_on(map, Midgame{.rabbit = {2, 0}, .steps = 8});
    CHECK(wins_by_solving(game));
    CHECK(game.steps() == 10);
}

TEST_CASE("each game's header names its place in the list, and no two levels share a name") {
    CHECK((&rules_of(chase_mode) == &chase_rules && &rules_of(snake_mode) == &solo_rules));
    CHECK((&rules_of(duel_mode) == &duel_rules && &rules_of(campaign_mode) == &campaign_rules));
    for (std::size_t mode = 0; mode < mode_names().size(); ++mode) {
        const GameRules& rules = rules_of(static_cast<Mode>(mode));
        for (int level = 1; level <= rules.level_count(); ++level) {
            CHECK(rules.number_of(rules.level(level).name) == level);
        }
    }
}

TEST_CASE("a setup out of range is refused with its cause") {
    const auto refusal = [](const Setup& setup) { return start_game(setup).error().id(); };
    CHECK(refusal({.board = StockLevel{0}}) == "rules.no_such_level"_text);
    CHECK(refusal({.mode = chase_mode, .board = StockLevel{6}}) == "rules.no_such_level"_text);

    CHECK(refusal({.board = Recipe{Size{5, 5}, 101}}) == "rules.out_of_range"_text);
    CHECK(refusal({.board = DrawnMap{nullptr, Midgame{}}}) == "rules.midgame_needs_map"_text);
    Map map = testing::drawn_map({"S#CG"});
    CHECK(refusal(setup_on(chase_mode, map, Midgame{{1, 0}})) == "rules.off_floor"_text);
    for (const Pace pace : {Pace{0, 2}, Pace{3, 2}, Pace{1, max_pace_beats + 1}}) {
        map.pace = pace;
        CHECK(refusal(setup_on(chase_mode, map)) == "rules.bad_pace"_text);
    }
}

}  // namespace
}  // namespace warren::map_play
