// Networks of a million cells, and books of 500 mazes.
#include <windows.h>

#include <psapi.h>

#include <cstdio>
#include <string>

#include "gdi_typeface.hpp"
#include "warren/base/strings.hpp"
#include "warren/maze/network_generate.hpp"
#include "warren/maze/network_search.hpp"
#include "warren/paper/book.hpp"
#include "warren/paper/render.hpp"

namespace warren {
namespace {

bool all_met = true;

void at_most(const std::string& what, double figure, double target) {
    std::printf("%-64s %8.2f  (at most %g)%s\n", what.c_str(), figure, target,
                figure <= target ? "" : "  MISSED");
    std::fflush(stdout);
    all_met = all_met && figure <= target;
}

template <typename Work>
double thread_seconds(Work work) {
    const auto now = [] {
        FILETIME unused;
        FILETIME kernel;
        FILETIME user;
        GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
        return ((kernel.dwHighDateTime + user.dwHighDateTime) * 0x1p32 + kernel.dwLowDateTime +
                user.dwLowDateTime) /
               1e7;
    };
    const double before = now();
    work();
    return now() - before;
}

double peak_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<double>(counters.PeakWorkingSetSize);
}

Size size_for(CellShape shape, int cells) {
    int across = min_cells_across;
    while (Tiling::make(shape, {across, across})->count() < cells) ++across;
    return {across, across};
}

/// The mean over several seeds, since the length of a random walk varies a great deal.
double seconds_for(NetworkRecipe recipe, int cells, int seeds) {
    const Size size = size_for(recipe.shape, cells);
    return thread_seconds([&] {
               for (int seed = 0; seed < seeds; ++seed, ++recipe.seed) {
                   solve(*generate_network(recipe, size));
               }
           }) /
           seeds;
}

void time_networks(CellShape shape) {
    for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
        const NetworkRecipe recipe{shape, static_cast<Algorithm>(index)};
        if (!check_network_algorithm(recipe.algorithm)) continue;
        const std::string name =
            std::string(name_in(shape_names, shape)) + ", " + std::string(algorithm_names[index]);
        const double million = seconds_for(recipe, 1'000'000, 2);
        at_most(name + ": seconds for a million cells", million, 1);
        at_most(name + ": times the cost of a tenth", million / seconds_for(recipe, 100'000, 8),
                15);
    }
}

void time_book(CellShape shape) {
    const MazeSource source = [&](int index, int attempt) {
        const std::uint64_t seed = index + 500 * attempt;
        const NetworkMaze maze = *generate_network_level({.shape = shape, .seed = seed}, 5);
        return book_maze(maze, solve(maze), "Level 5", "ABCD-EFGH-" + std::to_string(seed));
    };
    GdiTypeface typeface(Language::english);
    std::string pdf;
    const double seconds = thread_seconds(
        [&] { pdf = to_pdf(make_book(500, source, {"Mazes"}, typeface)->pages, "Mazes"); });
    const std::string name = std::string(name_in(shape_names, shape)) + ", a book of 500: ";
    at_most(name + "seconds", seconds, 5);
    at_most(name + "MB", static_cast<double>(pdf.size()) / 1e6, 10);
}

}  // namespace
}  // namespace warren

int main() {
    using namespace warren;
    const double before = peak_bytes();
    for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
        time_networks(static_cast<CellShape>(shape));
    }
    at_most("bytes a cell, at the peak of all those", (peak_bytes() - before) / 1e6, 100);
    for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
        time_book(static_cast<CellShape>(shape));
    }
    return all_met ? 0 : 1;
}
