#pragma once

#include <windows.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <string>
#include <vector>

namespace warren::bench {

/// The processor time of this thread. It ticks only every 10 ms or so.
inline double thread_ms() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    const auto ms = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e4;
    };
    return ms(kernel) + ms(user);
}

/// Finer than the thread's clock, but it runs on while other programs have the core.
inline double wall_ms() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(now).count();
}

template <typename Work>
double ms_of(double (*clock)(), Work&& work) {
    const double before = clock();
    work();
    return clock() - before;
}

inline double median_of(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

template <typename Work>
double best_ms(int runs, double (*clock)(), Work&& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) best = std::min(best, ms_of(clock, work));
    return best;
}

/// The mean processor time of as many runs as fill `least_ms`, so that the tick does not show.
template <typename Work>
double mean_ms(double least_ms, Work&& work) {
    const double before = thread_ms();
    int runs = 0;
    for (; thread_ms() - before < least_ms; ++runs) work();
    return (thread_ms() - before) / runs;
}

/// Prints each figure beside its target.
class Scoreboard {
public:
    void at_least(const std::string& what, double figure, double target) {
        print(what, figure, "at least", target, figure >= target);
    }
    void at_most(const std::string& what, double figure, double target) {
        print(what, figure, "at most", target, figure <= target);
    }
    bool all_met() const { return all_met_; }

private:
    void print(const std::string& what, double figure, const char* bound, double target, bool met) {
        std::printf("%-64s %8.2f  (%s %g)%s\n", what.c_str(), figure, bound, target,
                    met ? "" : "  MISSED");
        std::fflush(stdout);
        all_met_ = all_met_ && met;
    }

    bool all_met_ = true;
};

}  // namespace warren::bench
