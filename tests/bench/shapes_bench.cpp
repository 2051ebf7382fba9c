// Networks of a million cells, and books of 500 mazes. With `books`, only the books.
#include <windows.h>

#include <psapi.h>

#include <string>

#include "gdi_typeface.hpp"
#include "measuring.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/maze_book.hpp"
#include "warren/maze/network_generate.hpp"
#include "warren/maze/network_search.hpp"
#include "warren/paper/render.hpp"
#include "warren/rules/shaped/recipes.hpp"

namespace warren {
namespace {

using namespace bench;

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

/// Of making and solving so many mazes, each with the next seed.
double ms_for(NetworkRecipe& recipe, Size size, int mazes) {
    return ms_of(thread_ms, [&] {
        for (int made = 0; made < mazes; ++made, ++recipe.seed)
            solve(*generate_network(recipe, size));
    });
}

// One large maze and ten small ones take turns, so that a slow spell of the machine falls on both,
// and each turn is many ticks of the clock. The length of a random walk needs many seeds.
void time_networks(Scoreboard& board, CellShape shape) {
    constexpr int rounds = 8;
    const Size large = size_for(shape, 1'000'000);
    const Size tenth = size_for(shape, 100'000);
    for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
        NetworkRecipe recipe{shape, static_cast<Algorithm>(index)};
        if (!check_network_algorithm(recipe.algorithm)) continue;
        const std::string name =
            std::string(name_in(shape_names, shape)) + ", " + std::string(algorithm_names[index]);
        double large_ms = 0;
        double tenth_ms = 0;
        for (int round = 0; round < rounds; ++round) {
            large_ms += ms_for(recipe, large, 1) / rounds;
            tenth_ms += ms_for(recipe, tenth, 10) / (10 * rounds);
        }
        board.at_most(name + ": seconds for a million cells", large_ms / 1000, 1);
        board.at_most(name + ": times the cost of a tenth", large_ms / tenth_ms, 15);
    }
}

void time_book(Scoreboard& board, std::string_view kind, const Setup& first) {
    GdiTypeface typeface(Language::english);
    const BookPlan plan{.first = first, .count = 500, .options = {"Mazes"}};
    std::string pdf;
    const double ms =
        ms_of(thread_ms, [&] { pdf = to_pdf(make_maze_book(plan, typeface)->pages, "Mazes"); });
    const std::string name = std::string(kind) + ", a book of 500: ";
    board.at_most(name + "seconds", ms / 1000, 5);
    board.at_most(name + "MB", static_cast<double>(pdf.size()) / 1e6, 10);
}

}  // namespace
}  // namespace warren

int main(int count, char** arguments) {
    using namespace warren;
    bench::Scoreboard board;
    if (count < 2 || std::string_view(arguments[1]) != "books") {
        const double before = peak_bytes();
        for (const CellShape shape : catalogue_shapes) time_networks(board, shape);
        board.at_most("bytes a cell, at the peak of all those", (peak_bytes() - before) / 1e6, 100);
    }
    time_book(board, "tiles", {.board = StockLevel{5}});
    for (const CellShape shape : catalogue_shapes) {
        time_book(board, name_in(shape_names, shape),
                  shaped_setup({shape, 5}, 0, Algorithm::backtracker));
    }
    time_book(
        board, "hearts",
        shaped_setup({.level = 5, .outline = StockOutline::heart}, 0, Algorithm::backtracker));
    return board.all_met() ? 0 : 1;
}
