// Times the two costly beats of Snake: the fierce computer's move, and serving food on a vast map.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <numeric>
#include <vector>

#include "support/every_game.hpp"
#include "support/snake_play.hpp"
#include "support/soak.hpp"

namespace warren {
namespace {

constexpr double thinking_limit_ms = 5;

/// How much more a tile may cost on the largest map than on one a sixteenth of its area.
constexpr double growth_limit = 3;

/// The best of five, each on a fresh copy, so that another process's turn on the core is left out.
template <typename Work>
double best_ms(const Game& game, Work work) {
    using Clock = std::chrono::steady_clock;
    double best = std::numeric_limits<double>::max();
    for (int run = 0; run < 5; ++run) {
        const auto copy = game.clone();
        const auto began = Clock::now();
        work(*copy);
        const std::chrono::duration<double, std::milli> took = Clock::now() - began;
        best = std::min(best, took.count());
    }
    return best;
}

/// The first seat is played by solve(), which gives long rounds and close fights.
bool thinks_in_time(const char* board, Setup setup) {
    setup.opponent = Opponent::fierce;
    std::vector<double> beats;
    for (int seed = 0; seed < testing::repeats(1, 10); ++seed) {
        setup.seed = seed;
        auto game = testing::started<DuelGame>(setup);
        const auto moves = game.solve(Progress::unwatched());
        for (const Move move : *moves) {
            beats.push_back(best_ms(game, [move](Game& copy) { copy.play(move); }));
            game.play(move);
        }
    }
    const double worst = *std::ranges::max_element(beats);
    const double mean = std::reduce(beats.begin(), beats.end()) / static_cast<double>(beats.size());
    std::printf("fierce, %s: %d beats, mean %.3f ms, worst %.3f ms, %.2f of the limit\n", board,
                static_cast<int>(beats.size()), mean, worst, worst / thinking_limit_ms);
    return worst < thinking_limit_ms;
}

double eating_ms(int side) {
    const Map map{.grid = Grid({side, side}, Tile::floor), .start = {1, 0}};
    auto game = testing::started<SoloGame>(testing::snake_setup(snake_mode, map));
    const Point food = *game.arena().food();
    Move move;
    while (game.scores().front() == 0 && game.outcome() == Outcome::playing) {
        const Point head = game.arena().snakes().front().head();
        move.first = direction_between(head, head.y == food.y ? food : Point{head.x, food.y});
        game.play(move);
    }
    game.rewind(game.moves().size() - 1);
    return best_ms(game, [move](Game& copy) { copy.play(move); });
}

bool serves_food_in_linear_time() {
    const double small = eating_ms(256);
    const double large = eating_ms(1024);
    const double growth = large / small / 16;
    std::printf(
        "eating: %.2f ms on 256 x 256, %.2f ms on 1024 x 1024, %.2f times the cost a tile\n", small,
        large, growth);
    return growth < growth_limit;
}

}  // namespace
}  // namespace warren

int main() try {
    using namespace warren;
    const Map largest{.grid = Grid(max_duel_size, Tile::floor), .start = {5, 15}};
    const std::array met{thinks_in_time("open field", {.mode = duel_mode}),
                         thinks_in_time("largest map", testing::snake_setup(duel_mode, largest)),
                         serves_food_in_linear_time()};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
} catch (...) {
    std::puts("A game was refused, or could not be solved.");
    return 1;
}
