// Generators, searches, levels and the editor's verdict. docs/performance.md gives the method.
#include <windows.h>

#include <psapi.h>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <string>

#include "maze_textbook.hpp"
#include "measuring.hpp"
#include "support/every_game.hpp"
#include "support/random_maps.hpp"
#include "support/soak.hpp"
#include "warren/maze/measures.hpp"
#include "warren/rules/chase/chase_game.hpp"
#include "warren/rules/chase/verdict.hpp"

namespace warren {
namespace {

using namespace bench;

constexpr int side = 8001;
constexpr int tenth_side = 2531;
constexpr int chase_side = 3163;  // Ten million tiles.
constexpr Size full_size{side, side};

/// Raises `slowest` to the work's time. The wall clock rules most work out at once; the rest is
/// repeated until the thread's coarse clock can time it.
template <typename Work>
void note_slowest(double& slowest, Work&& work) {
    if (ms_of(wall_ms, work) <= slowest || ms_of(wall_ms, work) <= slowest) return;
    slowest = std::max(slowest, mean_ms(100, work));
}

/// Takes turns, so that a slow spell of the machine falls on both.
template <typename Baseline, typename Ours>
void race(Scoreboard& board, const std::string& what, double target, Baseline&& baseline,
          Ours&& ours) {
    double slow = std::numeric_limits<double>::infinity();
    double fast = slow;
    for (int round = 0; round < 2; ++round) {
        slow = std::min(slow, ms_of(thread_ms, baseline));
        fast = std::min(fast, best_ms(2, thread_ms, ours));
    }
    const auto whole = [](double ms) { return std::to_string(static_cast<int>(ms)); };
    board.at_least(what + ", " + whole(slow) + " ms to " + whole(fast) + " ms", slow / fast,
                   target);
}

Route corner_route(const Grid& grid) {
    const std::array goals{Point{grid.width() - 2, grid.height() - 2}};
    return shortest_route(grid, {1, 1}, goals).value();
}

// Runs first, since the peak is that of the whole process.
void measure_memory(Scoreboard& board) {
    for (int number = 0; number < testing::repeats(1, algorithm_names.size()); ++number) {
        const auto algorithm = static_cast<Algorithm>(number);
        const double ms = ms_of(thread_ms, [&] {
            const GameResult game =
                start_game({.board = Recipe{full_size}, .algorithm = algorithm});
            std::printf("%s: route %d, %d dead ends", algorithm_names[number].data(),
                        facts_of(*(*game)).shortest.value(), count_dead_ends((*game)->map().grid));
        });
        std::printf(", %.0f ms\n", ms);
    }
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    board.at_most("generate and stats, peak bytes a tile",
                  static_cast<double>(memory.PeakWorkingSetSize) / full_size.area(), 3);
}

void measure_maze(Scoreboard& board, Algorithm algorithm, textbook::Maze (*make)(int, unsigned),
                  double target) {
    const std::string name(algorithm_names[static_cast<std::size_t>(algorithm)]);
    textbook::Maze nested;
    Grid grid;
    race(
        board, name, target, [&] { nested = make(side, 1); },
        [&] {
            grid = generate({full_size, algorithm, 0, 1});
        });

    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) nested[y][x] = grid.is_wall({x, y}) ? 1 : 0;
    }
    std::size_t expected = 0;
    std::size_t found = 0;
    race(
        board, "shortest route in its maze", 10,
        [&] {
            expected = textbook::shortest_route(nested, {side - 2, side - 2}, {1, 1}).size();
        },
        [&] { found = corner_route(grid).size(); });
    if (found != expected) board.at_most("routes that disagree", 1, 0);

    // The whole field, as a game searches it: where a search could stop early is a matter of luck.
    const auto solving_ms = [](const Grid& maze, int times) {
        const std::array goals{Point{maze.width() - 2, maze.height() - 2}};
        return best_ms(6, thread_ms,
                       [&] {
                           for (int time = 0; time < times; ++time)
                               GoalField(maze, goals).route_from({1, 1});
                       }) /
               times;
    };
    const Grid tenth = generate({{tenth_side, tenth_side}, algorithm, 0, 1});
    board.at_most("solving ten times the tiles, times as long",
                  solving_ms(grid, 1) / solving_ms(tenth, 10), 15);
}

double slowest_level_ms(Mode mode, int seeds) {
    double slowest = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        // Every other seed is for the default, and the rest go round the algorithms.
        const std::size_t algorithm = seed % 2 == 0 ? 0 : seed / 2 % algorithm_names.size();
        const Setup setup{mode, static_cast<std::uint32_t>(seed), StockLevel{5},
                          static_cast<Algorithm>(algorithm)};
        note_slowest(slowest, [&] { facts_of(*(*start_game(setup))); });
    }
    return slowest;
}

/// The hardest kind known: the rabbit roams a room while a slow cat walks a long way to it.
Map room_and_winding_lane(int room_rows, Pace pace) {
    Map map{.grid = Grid({31, 31}, Tile::floor), .mode = chase_mode, .pace = pace};
    int gap = 30;
    for (int y = room_rows; y < 31; y += 2, gap = 30 - gap) {
        std::ranges::fill(map.grid.row(y), Tile::wall);
        map.grid.set({gap, y}, Tile::floor);
    }
    map.goals = {{gap, 30}};
    map.cat = map.goals.front();
    return map;
}

void measure_verdict(Scoreboard& board) {
    double slowest = 0;
    int unproven = 0;
    const auto measure = [&](const Map& map) {
        Verdict verdict;
        note_slowest(slowest, [&] { verdict = judge(map); });
        unproven += verdict.winnable == Winnable::not_proven ? 1 : 0;
    };
    for (const int room_rows : {9, 13, 21}) {
        for (const int moves : {1, 5, 9}) measure(room_and_winding_lane(room_rows, {moves, 10}));
    }
    Random random(1);
    for (int drawn = 0; drawn < testing::repeats(2'000, 20'000); ++drawn) {
        measure(testing::random_chase_map({31, 31}, random));
    }
    board.at_most("slowest verdict at 31x31, ms", slowest, 100);
    board.at_most("verdicts at 31x31 that were not proven", unproven, 0);
}

void measure_cat(Scoreboard& board, int loops_percent) {
    constexpr int beats = 4'200;  // Ten minutes of play.
    const GameResult game =
        start_game({.mode = chase_mode, .board = Recipe{full_size, loops_percent}});
    const auto moves = *(*game)->solve(Progress::unwatched());
    auto& chase = dynamic_cast<ChaseGame&>(**game);
    for (int beat = 0; beat < beats; ++beat) chase.play(moves.at(beat));
    board.at_most(
        "the cat's next five steps at 8001x8001, " + std::to_string(loops_percent) + "% loops, ms",
        best_ms(5, wall_ms, [&] { chase.cat_plan(5); }), 16);
}

/// The cat starts beside the goal, a whole maze away, and the rabbit runs to meet it.
void measure_far_cat(Scoreboard& board) {
    constexpr int beats = 2'000;
    constexpr int plan_length = 4;  // As the view asks for, after each beat.
    constexpr int corner = chase_side - 2;
    const auto map = std::make_shared<const Map>(
        Map{.grid = generate({{chase_side, chase_side}, Algorithm::backtracker, 60, 1}),
            .start = {1, 1},
            .goals = {{corner, corner}},
            .mode = chase_mode,
            .cat = Point{corner - 2, corner}});
    const GameResult game = start_game({.mode = chase_mode, .board = DrawnMap{map}});
    auto& chase = dynamic_cast<ChaseGame&>(**game);
    chase.cat_plan(plan_length);
    double slowest = 0;
    for (int beat = 0; beat < beats; ++beat) {
        slowest = std::max(slowest, ms_of(thread_ms, [&] {
                               chase.play({chase.field().toward_goal(chase.rabbit())});
                               chase.cat_plan(plan_length);
                           }));
    }
    board.at_most("slowest beat with a far cat at 3163x3163, ms", slowest, chase.beat_ms());
}

/// With few loops the route is long, and the cat falls far behind.
void measure_long_chase(Scoreboard& board) {
    const Setup setup{.mode = chase_mode, .board = Recipe{Size{chase_side, chase_side}, 2}};
    const GameResult game = start_game(setup);
    const auto moves = *(*game)->solve(Progress::unwatched());
    const double whole = ms_of(thread_ms, [&] {
        for (const Move move : moves) (*game)->play(move);
    });
    board.at_most("replaying " + std::to_string(moves.size()) + " beats at 3163x3163, ms", whole,
                  500);
}

}  // namespace
}  // namespace warren

int main() {
    using namespace warren;
    bench::Scoreboard board;
    measure_memory(board);
    measure_maze(board, Algorithm::backtracker, textbook::backtracker, 15);
    measure_maze(board, Algorithm::prim, textbook::prim, 6);
    board.at_most("slowest maze level 5, ms", slowest_level_ms(Mode::maze, 1'000), 16);
    board.at_most("slowest chase level 5, ms",
                  slowest_level_ms(chase_mode, testing::repeats(200, 2'000)), 200);
    measure_verdict(board);
    measure_cat(board, 60);
    measure_far_cat(board);
    measure_long_chase(board);
    return board.all_met() ? 0 : 1;
}
