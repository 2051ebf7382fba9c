#include <catch2/catch.hpp>

#include <set>

#include "rules/expedition_players.hpp"
#include "support/soak.hpp"
#include "warren/maze/stored_network.hpp"

using namespace warren;
using namespace warren::testing;

namespace {

ExpeditionGame expedition_of(std::uint32_t seed) {
    return static_cast<ExpeditionGame&>(**start_game({.mode = expedition_mode, .seed = seed}));
}

void walk_to_cell(ExpeditionGame& game, CellId cell) {
    const auto way = GoalDistances(game.cells(), cell).route(game.cells(), game.rabbit());
    for (std::size_t i = 1; i < way.size(); ++i) REQUIRE(game.play({.cell = way[i]}));
}

void walk_to_next_burrow(ExpeditionGame& game) {
    const auto moves = game.solve(Progress::unwatched());
    REQUIRE(moves);
    REQUIRE(std::ranges::all_of(*moves, [&](Move move) { return game.play(move); }));
}

void check_leg(const ExpeditionGame& game) {
    const ExpeditionLeg& leg = game.leg();
    CHECK((is_whole_maze(*leg.maze) && leg.steps >= game.shortest()));
    for (const CellId carrot : leg.carrots) {
        const auto way = GoalDistances(game.cells(), carrot).route(game.cells(), leg.maze->start);
        CHECK(std::ranges::count(way, leg.maze->goal) == 0);
    }
}

}  // namespace

TEST_CASE("expedition: every maze brings its shortest route, and its carrots lie off that") {
    const int mazes = repeats(16, 100);
    for (int seed = 0; seed < repeats(6, 200); ++seed) {
        ExpeditionGame game = expedition_of(seed);
        std::set<CellShape> shapes;
        std::set<Algorithm> algorithms;
        for (int depth = 1; depth <= mazes; ++depth) {
            CAPTURE(seed, depth);
            const int spare = depth == 1 ? packed_steps : game.steps_left();
            walk_to_next_burrow(game);
            check_leg(game);
            REQUIRE((game.score() == depth && game.carrots_eaten() == 0));
            CHECK(game.steps_left() == spare + game.leg().steps - game.shortest());
            CHECK(game.cells().count() >= std::min(10 + 15 * depth, 895));
            CHECK(game.leg().is_dark == (depth % 4 == 0));
            shapes.insert(game.cells().shape());
            algorithms.insert(game.leg().algorithm);
        }
        CHECK((shapes.size() == shape_names.size() && algorithms.size() == 6));
    }
}

TEST_CASE("expedition: a carrot pays once, and the run ends with its last step") {
    ExpeditionGame game = expedition_of(1);
    const CellId start = game.rabbit();
    const int at_first = game.steps_left();
    const CellId carrot = game.leg().carrots.at(0);
    for (const CellId cell : {carrot, start, carrot, start}) walk_to_cell(game, cell);
    CHECK(game.carrots_eaten() == 1);
    CHECK(game.steps_left() == at_first + steps_a_carrot - game.steps());
    CHECK(!game.play({.cell = game.rabbit()}));

    while (game.steps_left() > 0) {
        REQUIRE(game.outcome() == Outcome::playing);
        game.play({.cell = game.rabbit() == start ? game.cells().ways(start)[0] : start});
    }
    CHECK((game.outcome() == Outcome::lost && game.score() == 0));
    CHECK(!game.solve(Progress::unwatched()));
}

TEST_CASE("expedition: a burrow reached with the last step leads on, and only down") {
    ExpeditionGame game = expedition_of(1);
    // Steps are wasted two at a time.
    while ((game.steps_left() - game.shortest()) % 2 != 0) {
        walk_to_next_burrow(game);
        game.play({.cell = game.rabbit()});
    }
    const int depth = game.depth();
    const CellId start = game.rabbit();
    while (game.steps_left() > game.shortest()) {
        walk_to_cell(game, game.cells().ways(start)[0]);
        walk_to_cell(game, start);
    }
    walk_to_next_burrow(game);
    REQUIRE((game.steps_left() == 0 && game.outcome() == Outcome::playing));
    CHECK(!game.play({.cell = game.cells().ways(game.rabbit())[0]}));
    const int steps = game.steps();
    CHECK(game.play({.cell = game.rabbit()}));
    CHECK((game.depth() == depth + 1 && game.steps() == steps &&
           game.steps_left() == game.leg().steps));
}

TEST_CASE("expedition: going back to any move is as playing up to it") {
    ExpeditionGame whole = expedition_of(3);
    ExplorerRun(careful_explorer, whole).play(4);
    ExpeditionGame forward = expedition_of(3);
    for (const Move move : whole.moves()) {
        REQUIRE(forward.play(move));
        if (forward.moves().size() % 7 != 0 && forward.path().size() > 1) continue;
        ExpeditionGame back = whole;
        back.rewind(forward.moves().size());
        CHECK((*back.network() == *forward.network() && back.path() == forward.path()));
        CHECK((back.steps_left() == forward.steps_left() &&
               back.leg().carrots == forward.leg().carrots));
    }
}

TEST_CASE("expedition: a seed always names the same mazes, steps and carrots") {
    std::uint32_t sum = 0;
    for (int depth = 1; depth <= 20; ++depth) {
        const ExpeditionLeg leg = expedition_leg(1, depth);
        for (const CellId cell : solve(*leg.maze)) sum = sum * 31 + cell;
        for (const CellId cell : leg.carrots) sum = sum * 31 + cell;
        sum = sum * 31 + leg.steps;
    }
    CHECK(sum == 17381270U);
}

TEST_CASE("expedition: a careless player lasts about 5 mazes, and a careful one about 15") {
    const auto median_depth = [](Explorer explorer) {
        std::vector<int> depths;
        for (int seed = 0; seed < repeats(40, 1000); ++seed) {
            ExpeditionGame game = expedition_of(seed);
            ExplorerRun(explorer, game).play(200);
            REQUIRE(game.outcome() == Outcome::lost);
            depths.push_back(game.score());
        }
        std::ranges::sort(depths);
        const auto tenth = [&](std::size_t which) { return depths[depths.size() * which / 10]; };
        WARN(depths.size() << " runs: least " << depths.front() << ", first tenth " << tenth(1)
                           << ", median " << tenth(5) << ", last tenth " << tenth(9) << ", most "
                           << depths.back());
        return tenth(5);
    };
    CHECK(std::abs(median_depth(careless_explorer) - 5) <= 1);
    // The dark mazes end most runs, so the median of a small sample moves four at a time.
    CHECK(std::abs(median_depth(careful_explorer) - 15) <= repeats(4, 1));
}

TEST_CASE("expedition: it takes no board but its own") {
    for (const Setup& setup : {Setup{.mode = expedition_mode, .board = CellRecipe{}},
                               Setup{.mode = expedition_mode, .board = Recipe{Size{9, 9}}}}) {
        CHECK(start_game(setup).error().id() == "expedition.own_mazes"_text);
    }
}
