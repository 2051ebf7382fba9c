#include "warren/maze/generate.hpp"

#include <catch2/catch.hpp>

#include <algorithm>
#include <cmath>
#include <map>

#include "support/plain_search.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"
#include "warren/maze/measures.hpp"

namespace warren {
namespace {

Algorithm each_algorithm(std::size_t number) {
    return static_cast<Algorithm>(number % algorithm_names.size());
}

int floor_count(const Grid& grid) {
    return static_cast<int>(std::count(grid.tiles().begin(), grid.tiles().end(), Tile::floor));
}

/// Every cell is floor, and the border and every post are wall.
bool keeps_the_lattice(const Grid& grid) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const bool border = x == 0 || y == 0 || x == grid.width() - 1 || y == grid.height() - 1;
            if (!border && x % 2 != y % 2) continue;
            if (grid.is_floor({x, y}) != (!border && x % 2 == 1)) return false;
        }
    }
    return true;
}

/// Connected, with one passage fewer than cells.
bool is_spanning_tree(const Grid& grid) {
    const int cells = grid.width() / 2 * (grid.height() / 2);
    return keeps_the_lattice(grid) && floor_count(grid) == 2 * cells - 1 &&
           std::cmp_equal(testing::Distances(grid, {{1, 1}}).reached(), floor_count(grid));
}

Size random_odd_size(Random& random) {
    const Point cells = testing::random_tile({12, 12}, random);
    return {5 + 2 * cells.x, 5 + 2 * cells.y};
}

TEST_CASE("every generator makes a spanning tree") {
    Random random(1);
    for (int seed = 0; seed < testing::repeats(300, 50'000); ++seed) {
        const Size size = random_odd_size(random);
        CAPTURE(seed, size.width, size.height);
        const Grid grid = generate({size, each_algorithm(seed), 0, random.next()});
        REQUIRE(grid.size() == size);
        REQUIRE(is_spanning_tree(grid));
    }
}

TEST_CASE("the smallest and the thinnest mazes come out whole") {
    const int length = testing::repeats(401, max_side);
    for (std::size_t number = 0; number < algorithm_names.size(); ++number) {
        for (const Size size : {Size{5, 5}, Size{5, length}, Size{length, 5}}) {
            CAPTURE(algorithm_names[number], size.width, size.height);
            CHECK(is_spanning_tree(generate({size, each_algorithm(number), 0, 7})));
            CHECK(count_dead_ends(generate({size, each_algorithm(number), 100, 7})) == 0);
        }
    }
}

TEST_CASE("each generator leaves the share of dead ends that it is known for") {
    const std::map<Algorithm, double> percents{
        {Algorithm::backtracker, 10}, {Algorithm::hunt_and_kill, 10}, {Algorithm::prim, 35.5},
        {Algorithm::kruskal, 30.5},   {Algorithm::wilson, 29.3},      {Algorithm::sidewinder, 27.7},
        {Algorithm::binary_tree, 25}};
    const int seeds = testing::repeats(2, 100);
    for (const auto& [algorithm, percent] : percents) {
        double dead_ends = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            dead_ends += count_dead_ends(generate({{201, 201}, algorithm, 0, std::uint64_t(seed)}));
        }
        CAPTURE(algorithm);
        CHECK(dead_ends / seeds / 100 == Approx(percent).margin(1));
    }
}

/// Over the 192 spanning trees of three cells by three.
double chi_squared(Algorithm algorithm) {
    constexpr int trees = 192;
    const int expected = testing::repeats(30, 1'000);
    std::map<std::uint32_t, int> counts;
    for (int seed = 0; seed < trees * expected; ++seed) {
        testing::Fingerprint print;
        print.add(generate({{7, 7}, algorithm, 0, std::uint64_t(seed)}));
        ++counts[print.value()];
    }
    double sum = static_cast<double>(trees - counts.size()) * expected;
    for (const auto& [tree, count] : counts) sum += std::pow(count - expected, 2) / expected;
    return sum;
}

TEST_CASE("Wilson's algorithm is uniform, where Prim's is not") {
    constexpr double passed_once_in_a_thousand = 257;  // With 191 degrees of freedom.
    CHECK(chi_squared(Algorithm::wilson) < passed_once_in_a_thousand);
    CHECK(chi_squared(Algorithm::prim) > passed_once_in_a_thousand);
}

TEST_CASE("loops open their share of the dead ends, and close nothing") {
    Random random(2);
    for (int seed = 0; seed < testing::repeats(100, 10'000); ++seed) {
        Blueprint blueprint{random_odd_size(random), each_algorithm(seed), 0, random.next()};
        const Grid perfect = generate(blueprint);
        blueprint.loops_percent = static_cast<int>(random.below(101));
        const Grid looped = generate(blueprint);
        CAPTURE(seed, blueprint.loops_percent);
        REQUIRE(keeps_the_lattice(looped));
        REQUIRE(std::ranges::equal(looped.tiles(), perfect.tiles(), std::less_equal()));

        // The last wall may end two dead ends where one was wanted.
        const int wanted = (count_dead_ends(perfect) * blueprint.loops_percent + 50) / 100;
        const int opened = count_dead_ends(perfect) - count_dead_ends(looped);
        REQUIRE(opened >= wanted);
        REQUIRE(opened <= wanted + 1);
    }
}

TEST_CASE("the record of a making plays back to the same maze, with no idle change") {
    for (std::size_t number = 0; number < 2 * algorithm_names.size(); ++number) {
        const Blueprint blueprint{{15, 9}, each_algorithm(number), number < 10 ? 0 : 50, number};
        auto [grid, changes] = record_making(blueprint);
        CAPTURE(number);
        REQUIRE(grid != generate(blueprint));
        for (const auto& [tile, becomes] : changes) {
            REQUIRE(grid.is_floor(tile) != (becomes == Tile::floor));
            grid.set(tile, becomes);
        }
        REQUIRE(grid == generate(blueprint));
    }
}

TEST_CASE("every generator can be cancelled") {
    Progress progress;
    progress.cancel();
    for (std::size_t number = 0; number < algorithm_names.size(); ++number) {
        CHECK_THROWS_AS(generate({{101, 101}, each_algorithm(number)}, progress), Cancelled);
    }
}

TEST_CASE("a size is refused if it is out of range, or even") {
    CHECK(check_generated_size({5, max_side}));
    CHECK(check_generated_size({3, 5}).error().id() == "maze.size_out_of_range"_text);
    CHECK(check_generated_size({5, max_side + 2}).error().id() == "maze.size_out_of_range"_text);
    CHECK(check_generated_size({21, 20}).error() == Message("maze.size_even"_text, 20, 19, 21));
}

// These numbers are a promise to everyone who has kept a seed or a share code.
TEST_CASE("a seed names the same maze on every compiler and in every release") {
    CHECK(Random(0).next() == 0xE220A8397B1DCDAF);  // SplitMix64's published first output.
    constexpr std::array<std::array<std::uint32_t, 2>, algorithm_names.size()> pinned{{
        {0x5DDC7F98, 0x25FD1341},
        {0x479F70AC, 0x9BB03FF4},
        {0x18A39088, 0xB43620E9},
        {0x22C1D1A4, 0x9B676519},
        {0x0C99D47C, 0x54EFC649},
        {0x2345EFF4, 0x44AC1575},
        {0x72CA97D0, 0x62091319},
        {0x73636C70, 0x82BBDB3D},
        {0x260A9800, 0x13B92DF0},
        {0x7EAC72B8, 0xCA1FC109},
    }};
    for (std::size_t number = 0; number < pinned.size(); ++number) {
        for (const int loops : {0, 1}) {
            testing::Fingerprint print;
            for (const std::uint64_t seed : {0ULL, 1ULL, 0xFEDCBA9876543210ULL}) {
                print.add(generate({{41, 27}, each_algorithm(number), loops * 40, seed}));
            }
            CAPTURE(algorithm_names[number], loops);
            CHECK(print.value() == pinned[number][loops]);
        }
    }
}

}  // namespace
}  // namespace warren
