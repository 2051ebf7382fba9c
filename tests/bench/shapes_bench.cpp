// Networks of a million cells, and books of 500 mazes. With `books`, only the books.
#include <windows.h>

#include <psapi.h>

#include <cstdio>
#include <string>

#include "gdi_typeface.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/maze_book.hpp"
#include "warren/maze/network_generate.hpp"
#include "warren/maze/network_search.hpp"
#include "warren/paper/render.hpp"
#include "warren/rules/shaped/recipes.hpp"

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

void time_book(std::string_view kind, const Setup& first) {
    GdiTypeface typeface(Language::english);
    const BookPlan plan{.first = first, .count = 500, .options = {"Mazes"}};
    std::string pdf;
    const double seconds =
        thread_seconds([&] { pdf = to_pdf(make_maze_book(plan, typeface)->pages, "Mazes"); });
    const std::string name = std::string(kind) + ", a book of 500: ";
    at_most(name + "seconds", seconds, 5);
    at_most(name + "MB", static_cast<double>(pdf.size()) / 1e6, 10);
}

}  // namespace
}  // namespace warren

int main(int count, char** arguments) {
    using namespace warren;
    if (count < 2 || std::string_view(arguments[1]) != "books") {
        const double before = peak_bytes();
        for (const CellShape shape : catalogue_shapes) time_networks(shape);
        at_most("bytes a cell, at the peak of all those", (peak_bytes() - before) / 1e6, 100);
    }
    time_book("tiles", {.board = StockLevel{5}});
    for (const CellShape shape : catalogue_shapes) {
        time_book(name_in(shape_names, shape), shaped_setup({shape, 5}, 0, Algorithm::backtracker));
    }
    return all_met ? 0 : 1;
}
