#include <catch2/catch.hpp>
#include <set>

#include "disjoint_sets.hpp"
#include "network/carving.hpp"
#include "support/networks.hpp"
#include "support/soak.hpp"
#include "warren/maze/effort.hpp"
#include "warren/maze/network_search.hpp"
#include "warren/maze/random.hpp"
#include "warren/maze/stored_network.hpp"

namespace warren {
namespace {

using testing::all_shapes;
using testing::level_of;
using testing::made;

constexpr std::array rowless{Algorithm::backtracker,   Algorithm::prim,
                             Algorithm::kruskal,       Algorithm::wilson,
                             Algorithm::hunt_and_kill, Algorithm::growing_tree};

/// From the list of passages alone, and by relaxation, so that it shares nothing with the search.
std::vector<int> plain_distances(const NetworkMaze& maze) {
    std::vector<int> distances(maze.network.count(), max_cells);
    distances[maze.goal] = 0;
    const auto passages = maze.network.passages();
    for (bool changed = true; changed;) {
        changed = false;
        for (const auto& [first, second] : passages) {
            if (std::abs(distances[first] - distances[second]) < 2) continue;
            const auto [near, far] = std::minmax({distances[first], distances[second]});
            distances[distances[first] == far ? first : second] = near + 1;
            changed = true;
        }
    }
    return distances;
}

bool is_playable(const NetworkMaze& maze) {
    for (CellId cell = 0; cell < maze.network.count(); ++cell) {
        if (maze.network.ways(cell).size() > max_ways) return false;
        for (const CellId way : maze.network.ways(cell)) {
            if (!maze.network.ways(way).contains(cell)) return false;
        }
    }
    return std::ranges::max(plain_distances(maze)) < max_cells && maze.start != maze.goal;
}

bool is_one_tree(const NetworkMaze& maze) {
    return is_playable(maze) && std::ssize(maze.network.passages()) == maze.network.count() - 1;
}

int dead_ends_of(const Network& network) {
    int count = 0;
    for (CellId cell = 0; cell < network.count(); ++cell) {
        count += network.way_count(cell) == 1 ? 1 : 0;
    }
    return count;
}

std::uint64_t mixed_in(std::uint64_t hash, const NetworkMaze& maze) {
    for (const auto& [first, second] : maze.network.passages()) {
        hash = Random(Random(hash + first).next() + second).next();
    }
    return Random(Random(hash + maze.start).next() + maze.goal).next() + effort_of(maze);
}

Silhouette drawn_figure(const std::vector<std::string_view>& rows) {
    Silhouette figure{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    for (const std::string_view row : rows) {
        for (const char symbol : row) figure.dark.push_back(symbol == '#');
    }
    return figure;
}

}  // namespace

TEST_CASE("network: every generator makes one tree of every shape") {
    for (const CellShape shape : all_shapes) {
        for (const Algorithm algorithm : rowless) {
            for (int seed = 0; seed < testing::repeats(20, 1000); ++seed) {
                const Size size = shape == CellShape::circle ? size_across(shape, 2 + seed % 6)
                                                             : Size{2 + seed % 11, 2 + seed % 9};
                CAPTURE(shape, algorithm, seed);
                const NetworkRecipe recipe{shape, algorithm, 0, static_cast<std::uint64_t>(seed)};
                REQUIRE(is_one_tree(made(generate_network(recipe, size))));
            }
        }
    }
}

TEST_CASE("network: Kruskal by bands makes the maze that taking all the walls in order does") {
    for (int turn = 0; turn < testing::repeats(1, 20); ++turn) {
        const CellShape shape = all_shapes[(2 + turn) % all_shapes.size()];
        const int across = (shape == CellShape::circle ? 160 : 260) + turn * 10;
        Network banded(shape, {across, across}, Tiling::make(shape, {across, across})->sites());
        Network plain = banded;
        Random random(turn);
        std::array<std::vector<std::array<CellId, 2>>, kruskal_piles> piles;
        for (CellId cell = 0; cell < plain.count(); ++cell) {
            for (const CellId next : plain.neighbours(cell)) {
                if (next > cell) piles[random.below(piles.size())].push_back({cell, next});
            }
        }
        DisjointSets sets(plain.count());
        for (const auto& pile : piles) {
            for (const auto& [first, second] : pile) {
                if (sets.unite(first, second)) plain.join(first, second);
            }
        }
        random = Random(turn);
        carver_for(Algorithm::kruskal)(banded, random, Progress::unwatched());
        CAPTURE(turn);
        REQUIRE(banded == plain);
    }
}

TEST_CASE("network: a weave of several bands is one tree") {
    const NetworkMaze maze = made(generate_network({CellShape::weave}, {1000, 70}));
    DisjointSets sets(maze.network.count());
    for (const auto& [first, second] : maze.network.passages()) {
        if (!sets.unite(first, second)) FAIL("a loop");
    }
    CHECK(sets.size_of(sets.root_of(0)) == maze.network.count());
}

// The known shares on squares are 30.6% and 29.45%.
TEST_CASE("network: Kruskal and Wilson leave their own shares of dead ends") {
    for (const auto& [algorithm, per_myriad] :
         {std::pair(Algorithm::kruskal, 3060), {Algorithm::wilson, 2945}}) {
        const NetworkMaze maze = made(generate_network({CellShape::square, algorithm}, {200, 200}));
        CHECK(std::abs(dead_ends_of(maze.network) / 4 - per_myriad) < 50);
    }
}

TEST_CASE("network: a level in an outline is as hard as that level is without one") {
    constexpr int leeway = 30;  // The plumpest figures have three times the cells of level 1.
    for (int turn = 0; turn < testing::repeats(2, 500); ++turn) {
        const Silhouette figure =
            silhouette_of(static_cast<StockOutline>(turn % outline_names.size()));
        const NetworkRecipe recipe{
            .shape = all_shapes[turn / outline_names.size() % all_shapes.size()],
            .seed = static_cast<std::uint64_t>(turn),
            .figure = &figure};
        int cells_before = 0;
        for (int level = 1; level <= network_levels; ++level) {
            const NetworkMaze maze = made(generate_network_level(recipe, level));
            const int effort = effort_of(maze);
            CAPTURE(turn, level);
            REQUIRE(effort >= level_effort_bounds[level - 1]);
            REQUIRE(effort < level_effort_bounds[level] + (level == 1 ? leeway : 0));
            REQUIRE(maze.network.count() > std::exchange(cells_before, maze.network.count()));
        }
    }
}

TEST_CASE("network: seeds are pinned") {
    constexpr std::array<std::uint64_t, all_shapes.size()> pinned{
        0xC898A9D8B3BF4C43, 0x14376AF9D712558E, 0xA83608ED2CE50248, 0x7F43147997D56533,
        0x1D96F0CEBAB569BC};
    const Silhouette heart = silhouette_of(StockOutline::heart);
    for (const CellShape shape : all_shapes) {
        std::uint64_t hash = 0;
        for (const Algorithm algorithm : rowless) {
            const NetworkRecipe recipe{shape, algorithm, 20, 7};
            hash = mixed_in(hash, made(generate_network(recipe, size_across(shape, 7))));
        }
        for (int level = 1; level <= network_levels; ++level) {
            hash = mixed_in(hash, level_of(shape, level));
        }
        hash = mixed_in(hash, made(generate_network_level({.shape = shape, .figure = &heart}, 1)));
        CHECK(hash == pinned[static_cast<std::size_t>(shape)]);
    }
}

TEST_CASE("network: loops open their share of dead ends, and routes stay shortest") {
    for (const CellShape shape : all_shapes) {
        CAPTURE(shape);
        const Size size = size_across(shape, shape == CellShape::circle ? 8 : 16);
        const NetworkMaze tree = made(generate_network({shape, Algorithm::prim, 0, 3}, size));
        const NetworkMaze maze = made(generate_network({shape, Algorithm::prim, 50, 3}, size));
        CHECK(is_playable(maze));
        CHECK(std::abs(dead_ends_of(maze.network) - dead_ends_of(tree.network) / 2) <= 1);

        const std::vector<int> plain = plain_distances(maze);
        const GoalDistances distances(maze.network, maze.goal);
        for (CellId cell = 0; cell < maze.network.count(); ++cell) {
            REQUIRE(distances.from(cell) == plain[cell]);
        }
        const std::vector<CellId> route = solve(maze);
        CHECK(std::ssize(route) == plain[maze.start] + 1);
        CHECK((route.front() == maze.start && route.back() == maze.goal));
        for (std::size_t i = 1; i < route.size(); ++i) {
            REQUIRE(maze.network.ways(route[i - 1]).contains(route[i]));
        }
        CHECK(distances.route(maze.network, maze.start, 3) ==
              std::vector(route.begin(), route.begin() + 4));
    }
}

TEST_CASE("network: what cannot be made is refused") {
    const auto reason = [](const NetworkRecipe& recipe, Size size) {
        return generate_network(recipe, size).error().id();
    };
    for (const Algorithm algorithm :
         {Algorithm::eller, Algorithm::division, Algorithm::sidewinder, Algorithm::binary_tree}) {
        CHECK(reason({CellShape::hex, algorithm}, {9, 9}) == "network.needs_rows"_text);
    }
    for (const int across : {std::numeric_limits<int>::min(), 0, 1, 1500, 2'000'000'000}) {
        CHECK(reason({CellShape::hex}, size_across(CellShape::hex, across)) ==
              "network.size_out_of_range"_text);
        CHECK(reason({CellShape::circle}, {across, across}) == "network.rings_out_of_range"_text);
    }
    CHECK(reason({CellShape::circle}, {4, 5}) == "network.rings_only"_text);
    CHECK(check_tiling_size(CellShape::square, {2000, 1000}));
    CHECK(!check_tiling_size(CellShape::square, {2000, 1001}));
}

TEST_CASE("network: each level's routes are longer than all of the level before") {
    for (const CellShape shape : all_shapes) {
        std::size_t longest_before = 0;
        for (int level = 1; level <= network_levels; ++level) {
            std::set<std::size_t> lengths;
            for (int seed = 0; seed < testing::repeats(3, 1000); ++seed) {
                CAPTURE(shape, level, seed);
                const NetworkMaze maze = level_of(shape, level, seed);
                const std::vector<CellId> route = solve(maze);
                REQUIRE(route.size() > longest_before);
                REQUIRE(count_decoys(maze.network, route) > level);
                lengths.insert(route.size());
            }
            longest_before = *lengths.rbegin();
        }
    }
}

TEST_CASE("network: a decoy is a branch of three cells or more") {
    Network network(CellShape::square, {4, 3}, Tiling::make(CellShape::square, {4, 3})->sites());
    for (const auto& [first, second] : std::vector<std::array<CellId, 2>>{{0, 1},
                                                                          {1, 2},
                                                                          {2, 3},
                                                                          {0, 4},
                                                                          {4, 8},
                                                                          {1, 5},
                                                                          {5, 9},
                                                                          {9, 10},
                                                                          {3, 7},
                                                                          {7, 6},
                                                                          {7, 11}}) {
        network.join(first, second);
    }
    CHECK(count_decoys(network, std::array{0, 1, 2, 3}) == 1);
}

TEST_CASE("network: every stock outline holds one tree, and is pinned") {
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < outline_names.size(); ++index) {
        const Silhouette figure = silhouette_of(static_cast<StockOutline>(index));
        for (const bool dark : figure.dark) hash = hash * 31 + (dark ? 1 : 0);
        for (int turn = 0; turn < testing::repeats(1, 300); ++turn) {
            CAPTURE(outline_names[index], turn);
            const NetworkRecipe recipe{all_shapes[(index + turn) % all_shapes.size()],
                                       rowless[(index + turn) % rowless.size()], 0, index + turn,
                                       &figure};
            const int across = *least_across(recipe.shape, figure) + turn % 7;
            const NetworkMaze maze =
                made(generate_network(recipe, size_across(recipe.shape, across, &figure)));
            REQUIRE(is_one_tree(maze));
            CHECK(maze.network.count() < maze.network.tiling().count());
            CHECK((maze.network.centre(maze.start) - maze.network.centre(maze.goal)).length() > 8);
        }
    }
    CHECK(hash == 0x1644C06FE80AD0DD);
}

TEST_CASE("network: separate parts are joined, and a figure too fine names the size that will do") {
    const Silhouette figure = drawn_figure(
        {"..........", ".#..#...#.", "....#.....", ".#..###.#.", ".#..#.#.#.", ".#..###.#."});
    for (const CellShape shape : all_shapes) {
        CAPTURE(shape);
        const NetworkRecipe recipe{.shape = shape, .figure = &figure};
        const int least = *least_across(shape, figure);
        CHECK(is_one_tree(made(generate_network(recipe, size_across(shape, least, &figure)))));
        CHECK(made(generate_network_level(recipe, 1)).network.size().width > least);
        const auto refused = generate_network(recipe, size_across(shape, least - 1, &figure));
        CHECK(refused.error().in(Language::english).find("at least " + std::to_string(least)) !=
              std::string::npos);
    }
    const Silhouette blank = drawn_figure({"..", ".."});
    CHECK(generate_network({.figure = &blank}, {9, 9}).error().id() == "network.figure_blank"_text);
    const Silhouette hair{{9000, 1}, std::vector(9000, true)};
    CHECK(least_across(CellShape::hex, hair).error().id() ==
          "network.figure_too_fine_for_any"_text);
}

TEST_CASE("network: a stored maze comes back whole, and a damaged one is refused or playable") {
    Random random(5);
    const Silhouette star = silhouette_of(StockOutline::star);
    for (const CellShape shape : all_shapes) {
        const NetworkMaze outlined = made(generate_network({shape, Algorithm::prim, 30, 1, &star},
                                                           size_across(shape, 24, &star)));
        CHECK(*restore_network(store_network(outlined)) == outlined);

        const StoredNetwork whole = store_network(level_of(shape, 1));
        int refused = 0;
        const int tries = testing::repeats(100, 20'000);
        for (int tried = 0; tried < tries; ++tried) {
            StoredNetwork stored = whole;
            std::string& row = stored.rows[random.below(stored.rows.size())];
            row[random.below(row.size())] = static_cast<char>('-' + random.below(80));
            if (tried % 9 == 0) row.pop_back();
            if (tried % 7 == 0) stored.goal = static_cast<CellId>(random.below(200)) - 50;
            if (tried % 11 == 0) stored.shape = static_cast<CellShape>(random.below(7));
            const Result<NetworkMaze> maze = restore_network(stored);
            REQUIRE((!maze || is_playable(*maze)));
            refused += maze ? 0 : 1;
        }
        CHECK(refused > tries * 9 / 10);
    }
}

TEST_CASE("network: effort counts the walk into a decoy and back") {
    Grid grid({9, 5}, Tile::wall);
    for (int x = 1; x < 8; ++x) grid.set({x, 3}, Tile::floor);
    for (int y = 1; y < 3; ++y) grid.set({1, y}, Tile::floor);
    const std::array goal{Point{7, 3}};
    CHECK(effort_of(grid, {1, 1}, goal) == 8);

    // A branch of six tiles that heads for the goal is taken five times in six: 8 + 10 steps.
    for (int x = 2; x < 8; ++x) grid.set({x, 1}, Tile::floor);
    CHECK(std::abs(effort_of(grid, {1, 1}, goal) - 18) <= 2);

    for (const CellShape shape : all_shapes) {
        CHECK(effort_of(level_of(shape, 1)) < effort_of(level_of(shape, 3)));
    }
}

}  // namespace warren
