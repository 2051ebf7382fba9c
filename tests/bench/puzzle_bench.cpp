// Times fresh puzzles by the processor's clock. Hard must take under a second for 99 seeds in 100.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "measuring.hpp"
#include "support/soak.hpp"
#include "warren/rules/puzzle/fresh.hpp"

namespace warren {
namespace {

constexpr double fresh_limit_ms = 1000;

bool comes_in_time(const char* name, Difficulty grade, int seeds) {
    std::vector<double> times;
    for (int seed = 1; seed <= seeds; ++seed) {
        times.push_back(bench::ms_of(bench::thread_ms, [&] { fresh_puzzle(seed, grade); }));
    }
    std::ranges::sort(times);
    const double nearly_all = times[times.size() * 99 / 100 - 1];
    std::printf("fresh, %s: %d seeds, median %.0f ms, 99 in 100 within %.0f ms, worst %.0f ms\n",
                name, seeds, times[times.size() / 2], nearly_all, times.back());
    return nearly_all < fresh_limit_ms;
}

}  // namespace
}  // namespace warren

int main() try {
    using namespace warren;
    const bool easy = comes_in_time("easy", Difficulty::easy, 100);
    const bool normal = comes_in_time("normal", Difficulty::normal, 100);
    const bool hard = comes_in_time("hard", Difficulty::hard, testing::repeats(200, 1000));
    return easy && normal && hard ? 0 : 1;
} catch (...) {
    std::puts("A fresh puzzle could not be made.");
    return 1;
}
