#include <catch2/catch.hpp>
#include <map>
#include <set>

#include "support/every_game.hpp"
#include "support/snake_play.hpp"
#include "support/soak.hpp"

namespace warren {
namespace {

using testing::play_keys;
using testing::snake_map;
using testing::snake_setup;

SoloGame solo_on(const Map& map, std::uint32_t seed = 0) {
    return testing::started<SoloGame>(snake_setup(snake_mode, map, seed));
}

const Snake& snake_of(const SnakeGame& game) {
    return game.arena().snakes().front();
}

Map bare_field(Size size) {
    return {.grid = Grid(size, Tile::floor), .start = {1, 0}};
}

Map littered_field(Random& random) {
    Map map = bare_field({8 + static_cast<int>(random.below(6)), 8});
    const auto walls_in_ten = random.below(4);
    for (Tile& tile : map.grid.tiles()) {
        if (random.below(10) < walls_in_ten) tile = Tile::wall;
    }
    map.grid.set(map.start, Tile::floor);
    return map;
}

std::set<Point> floor_joined_to(const Grid& grid, Point start) {
    std::set<Point> joined;
    for (std::vector<Point> open{start}; !open.empty();) {
        const Point tile = open.back();
        open.pop_back();
        if (grid.is_wall(tile) || !joined.insert(tile).second) continue;
        for (const Direction way : all_directions) open.push_back(neighbour(tile, way));
    }
    return joined;
}

bool has_safe_start(const SnakeGame& game) {
    const Snake& snake = snake_of(game);
    Point tile = snake.body.back().tile;
    for (int count = 0; count < 2 + 5; ++count, tile = neighbour(tile, snake.heading)) {
        if (game.map().grid.is_wall(tile)) return false;
    }
    return snake.length() == 2;
}

/// Plays a beat, and compares it with the rules written out plainly.
void check_solo_beat(SoloGame& game, Direction key) {
    const Snake before = snake_of(game);
    const Direction way = key == opposite(before.heading) ? before.heading : key;
    const Point target = neighbour(before.head(), way);
    const bool eats = target == game.arena().food();
    std::vector<Point> body = facts_of(game).snakes.front();
    if (!eats) body.pop_back();
    const bool dies = game.map().grid.is_wall(target) || std::ranges::count(body, target) > 0;
    body.insert(body.begin(), target);

    REQUIRE(game.play({key}));
    REQUIRE((game.outcome() == Outcome::lost) == dies);
    REQUIRE(snake_of(game).moved == !dies);
    REQUIRE(snake_of(game).vacated ==
            (dies || eats ? std::nullopt : std::optional(before.body.back())));
    if (dies) {
        const bool wall = game.map().grid.is_wall(target);
        REQUIRE(snake_of(game).crash ==
                Crash{target, wall ? Crash::Cause::wall : Crash::Cause::own_body});
        return;
    }
    REQUIRE(facts_of(game).snakes.front() == body);
    REQUIRE(game.scores().front() == before.points() + (eats ? 10 : 0));
    REQUIRE(std::ranges::count(body, game.arena().food()) == 0);
}

/// Along the top row, down and up the columns from the right, for an even width.
Direction cycle_key(Point head, Size size) {
    if (head.y == 0) return head.x == size.width - 1 ? Direction::down : Direction::right;
    if (head.x % 2 == 1) return head.y == size.height - 1 ? Direction::left : Direction::down;
    return head.y == 1 && head.x > 0 ? Direction::left : Direction::up;
}

}  // namespace

TEST_CASE("Solo follows the rules on any map, or refuses it", "[snake]") {
    int played = 0;
    for (int seed = 0; seed < testing::repeats(40, 5000); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Map map = littered_field(random);
        if (const auto game = start_game(snake_setup(snake_mode, map)); !game) {
            REQUIRE(game.error().id() == "snake.no_start"_text);
            continue;
        }
        SoloGame game = solo_on(map, seed);
        REQUIRE(has_safe_start(game));
        const std::set<Point> region = floor_joined_to(map.grid, snake_of(game).head());
        while (game.outcome() == Outcome::playing && game.moves().size() < 300) {
            REQUIRE(region.contains(game.arena().food().value()));
            check_solo_beat(game, testing::careless_key(game, 0, random));
        }
        const bool full = snake_of(game).body.size() == region.size();
        REQUIRE((game.outcome() == Outcome::won) == full);
        ++played;
    }
    CHECK(played > 20);
}

TEST_CASE("A snake on a Hamiltonian cycle fills the board and wins", "[snake]") {
    const Size size{testing::repeats(8, 28), testing::repeats(6, 18)};
    SoloGame game = solo_on(bare_field(size), 3);
    std::map<int, int> beat_ms_from_length;
    for (int last_ms = 0; game.outcome() == Outcome::playing;) {
        REQUIRE(game.moves().size() < size.area() * size.area());
        if (std::exchange(last_ms, game.beat_ms()) != game.beat_ms()) {
            beat_ms_from_length[snake_of(game).length()] = last_ms;
        }
        game.play({cycle_key(snake_of(game).head(), size)});
    }
    CHECK(game.outcome() == Outcome::won);
    CHECK(snake_of(game).body.size() == size.area());
    CHECK_FALSE(game.arena().food());
    CHECK_FALSE(game.play({}));
    CHECK(beat_ms_from_length ==
          std::map<int, int>{{2, 300}, {5, 200}, {10, 100}, {15, 80}, {20, 50}});
}

TEST_CASE("Eating at the tip of a dead end is no win", "[snake]") {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        SoloGame game = solo_on(snake_map({"...S....."}), seed);
        play_keys(game, "......");
        REQUIRE(game.outcome() == Outcome::lost);
    }
}

TEST_CASE("Difficulty scales the beat, after the map's cap", "[snake]") {
    Map map = bare_field({8, 2});
    map.fastest_beat_ms = 600;
    for (const auto& [difficulty, ms] :
         {std::pair{Difficulty::easy, 800}, {Difficulty::normal, 600}, {Difficulty::hard, 450}}) {
        Setup setup = snake_setup(snake_mode, map);
        setup.difficulty = difficulty;
        CHECK(testing::started<SoloGame>(setup).beat_ms() == ms);
    }
}

TEST_CASE("Food falls evenly on the free tiles", "[snake]") {
    std::map<Point, int> counts;
    for (std::uint32_t seed = 0; seed < 1200; ++seed) {
        ++counts[solo_on(bare_field({7, 2}), seed).arena().food().value()];
    }
    CHECK(counts.size() == 12);
    for (const auto& [tile, count] : counts) CHECK(std::abs(count - 100) < 35);
}

TEST_CASE("Food keeps out of dead ends and sealed rooms", "[snake]") {
    const Map map = snake_map({".S........#..", ".......####.."});
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        REQUIRE(solo_on(map, seed).arena().food().value().x < 7);
    }
}

TEST_CASE("A cramped start moves to the nearest safe one", "[snake]") {
    CHECK(solo_on(snake_map({"S.......", "........"})).map().start == Point{1, 0});
    CHECK(solo_on(snake_map({"S#......."})).map().start == Point{3, 0});
    CHECK(solo_on(snake_map({"......S.", "........"})).map().heading == Direction::left);
    CHECK(solo_on(snake_map({"......S.....", "..##########"})).map().heading == Direction::left);
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        CHECK(has_safe_start(testing::started<SoloGame>(
            {.mode = snake_mode, .seed = seed, .board = Recipe{Size{21, 21}, 50}})));
    }
}

TEST_CASE("A map that Snake cannot use is refused with the cause", "[snake]") {
    const auto refusal = [](const Map& map) {
        return start_game(snake_setup(snake_mode, map)).error().id();
    };
    CHECK(refusal(bare_field({6, 6})) == "snake.no_start"_text);
    CHECK(refusal(bare_field({1025, 1024})) == "snake.too_big"_text);
    CHECK(
        start_game({.mode = snake_mode, .board = Recipe{Size{max_side, max_side}}}).error().id() ==
        "snake.too_big"_text);

    Map knotted = snake_map({".S......", ".1.1.2.2"});
    knotted.tunnels[1].first = knotted.tunnels[0].first;
    CHECK(refusal(knotted) == "snake.bad_tunnel"_text);
}

TEST_CASE("A tunnel keeps the heading, and takes no extra beat", "[snake]") {
    SoloGame game = solo_on(snake_map({".S.....1", "########", "..1....."}));
    play_keys(game, "......");
    CHECK(snake_of(game).body[0] == Segment{{2, 2}, Direction::right});
    CHECK(snake_of(game).body[1].tile == Point{6, 0});
    play_keys(game, ".");
    CHECK(snake_of(game).head() == Point{3, 2});
}

TEST_CASE("With tunnels anywhere, no two segments or food share a tile", "[snake]") {
    for (int seed = 0; seed < testing::repeats(30, 5000); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Map map = bare_field({9, 5});
        map.hug_walls = seed % 3 == 0;
        std::vector<Point> mouths{{0, 2}, {1, 2}, {1, 3}, {4, 2}, {4, 4}, {8, 4}, {8, 3}, {6, 1}};
        random.shuffle(mouths);
        map.tunnels = {{mouths[0], mouths[1]}, {mouths[2], mouths[3]}, {mouths[4], mouths[5]}};
        SoloGame game = solo_on(map, seed);
        while (game.moves().size() < 200 && game.play({testing::careless_key(game, 0, random)})) {
            std::vector<Point> tiles = facts_of(game).snakes.front();
            if (const auto food = game.arena().food()) tiles.push_back(*food);
            REQUIRE(std::set(tiles.begin(), tiles.end()).size() == tiles.size());
            REQUIRE(map.grid.is_floor(tiles.front()));
        }
    }
}

TEST_CASE("Where walls are hugged, a snake dies once no part touches one", "[snake]") {
    Map map = bare_field({9, 9});
    map.hug_walls = true;
    SoloGame game = solo_on(map);
    REQUIRE(game.arena().food() != Point{2, 0});
    play_keys(game, "RD");
    CHECK(game.outcome() == Outcome::playing);
    play_keys(game, "D");
    CHECK(snake_of(game).crash == Crash{{2, 2}, Crash::Cause::let_go});
}

TEST_CASE("Solving solo fills a rectangle, also from the middle of a game", "[snake]") {
    for (int seed = 0; seed < testing::repeats(6, 300); ++seed) {
        CAPTURE(seed);
        SoloGame game = solo_on(bare_field(seed % 2 == 0 ? Size{8, 5} : Size{9, 6}), seed);
        if (seed % 3 == 0) play_keys(game, "RDR");
        REQUIRE(testing::solution_wins(game));
    }
    const auto odd = solo_on(bare_field({7, 7})).solve(Progress::unwatched());
    CHECK(odd.error().id() == "snake.cannot_fill"_text);
}

TEST_CASE("The open field's solution fits a Windows command line", "[snake]") {
    for (int seed = 0; seed < testing::repeats(1, 100); ++seed) {
        auto game = testing::started<SoloGame>(
            {.mode = snake_mode, .seed = static_cast<std::uint32_t>(seed)});
        REQUIRE(testing::solution_wins(game));
        REQUIRE(game.moves().size() < 32'000);
    }
}

TEST_CASE("A seed names the same food on every compiler", "[snake]") {
    auto game = testing::started<SoloGame>({.mode = snake_mode, .seed = 1});
    CHECK(game.arena().food() == Point{7, 11});
    Random random(1);
    while (game.play({testing::careless_key(game, 0, random)})) continue;
    CHECK(game.moves().size() == 331);
    CHECK(game.scores().front() == 150);
}

}  // namespace warren
