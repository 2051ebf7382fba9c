#include <cstdint>

#include "fuzz/opened_maze.hpp"
#include "warren/formats/figure_file.hpp"
#include "warren/rules/shaped/recipes.hpp"

using namespace warren;

/// A byte of width, two of how large to draw even and odd cells, then a byte a cell for its ink.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t header = 3;
    if (size <= header) return 0;
    const int columns = data[0] % 32 + 1;
    const int rows = std::min(static_cast<int>(size - header) / columns, 32);
    if (rows == 0) return 0;
    const int even = data[1] % 4 + 1;
    const int period = even + data[2] % 8 + 1;
    const auto pixels = [&](int cells) { return cells / 2 * period + cells % 2 * even; };
    const auto cell = [&](int pixel) {
        return pixel / period * 2 + (pixel % period < even ? 0 : 1);
    };

    Picture picture({pixels(columns), pixels(rows)});
    for (int y = 0; y < picture.size.height; ++y) {
        const auto row = picture.row(y);
        for (int x = 0; x < picture.size.width; ++x) {
            row[x] =
                static_cast<Ink>(data[header + cell(y) * columns + cell(x)] % ink_colours.size());
        }
    }
    testing::check_opened(read_maze_pixels(picture));

    // The same picture as a figure, for a small maze to fill.
    const CellRecipe recipe{.shape = static_cast<CellShape>(size % shape_names.size()),
                            .across = 6,
                            .figure = std::make_shared<const Silhouette>(silhouette_of(picture))};
    const GameResult game = load_game(shaped_setup(recipe, data[0], Algorithm::backtracker));
    if (game && !(*game)->solve(Progress::unwatched())) std::abort();
    return 0;
}
