// Finds and reviews puzzles for the adventure. docs/puzzle-search.md says how to use it.
#include <algorithm>
#include <exception>
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include "puzzle/climb.hpp"
#include "review.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren {
namespace {

void search_sketch(const Sketch& sketch) {
    if (sketch.patches.empty() && sketch.pieces.empty()) {
        const auto map = puzzle_of_rows(sketch.rows);
        std::cout << "== " << sketch.name << '\n'
                  << (map ? review_of(*map) : map.error().cause.in(Language::english) + '\n');
        return;
    }
    for (const Sketch::Patch& patch : sketch.patches) {
        // A climb would look for ever for another symbol to change to.
        if (patch.symbols.find_first_not_of(patch.symbols[0]) == std::string::npos)
            throw std::invalid_argument(sketch.name + ": vary needs two different symbols");
    }
    const ClimbAim aim{
        .least_par = sketch.number("least", 20),
        .most_par = sketch.number("most", 40),
        .most_positions = static_cast<std::size_t>(sketch.number("positions", 6000)),
        .teaches = sketch.number("teaches", 0) != 0,
        .opinion =
            [&](const Map& map, const Puzzle& puzzle, const PuzzleSurvey& survey) {
                return weighed_traits(sketch, traits_of(map, puzzle, survey));
            },
        .costly_opinion =
            [&](const Map& map, const Puzzle&, const PuzzleSurvey& survey) {
                const auto idle = static_cast<int>(idle_loose_pieces(map, survey.par()).size());
                return -idle * sketch.number("idle", 10);
            },
    };
    const int first_seed = sketch.number("seed", 1);
    for (int seed = first_seed; seed < first_seed + sketch.number("tries", 3); ++seed) {
        Random random(seed);
        const auto map = Climb(sketch, aim, random).run(sketch.number("effort", 10) * 1'000'000ULL);
        std::cout << "== " << sketch.name << ' ' << seed << '\n'
                  << (map ? review_of(*map) : "nothing met the aim\n") << std::flush;
    }
}

}  // namespace
}  // namespace warren

int main(int count, char** arguments) try {
    std::ifstream file(count > 1 ? arguments[1] : "");
    if (!file) {
        std::cerr << "Usage: puzzle_search SKETCH-FILE [NAME...]\n";
        return 2;
    }
    const std::vector<std::string> names(arguments + 2, arguments + count);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    for (const warren::Sketch& sketch : warren::read_sketches(text)) {
        if (names.empty() || std::ranges::count(names, sketch.name) > 0)
            warren::search_sketch(sketch);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "A sketch is not well formed: " << error.what() << '\n';
    return 1;
}
