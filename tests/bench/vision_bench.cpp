// Reading 12-megapixel photos of mazes, by processor time. Decoding the file is not counted.
#include <windows.h>

#include <psapi.h>

#include <tuple>

#include "measuring.hpp"
#include "pictures/made_picture.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/vision/corridor_graph.hpp"

namespace warren::vision {
namespace {

constexpr Size photo_size{4000, 3000};
constexpr int photos = 6;

template <typename Work>
double seconds_for(Work work) {
    return bench::ms_of(bench::thread_ms, work) / 1000;
}

bool meets_targets() {
    double look = 0;
    double correct = 0;
    double graph = 0;
    double give_up = 0;
    int missed = 0;
    for (int seed = 0; seed < photos; ++seed) {
        testing::MadePicture made = testing::make_picture(seed, photo_size);
        Picture photo(photo_size);
        std::ranges::transform(made.colours.values, photo.pixels.begin(), ink_of);
        photo.colours = std::move(made.colours);
        Sight sight;
        look = std::max(look, seconds_for([&] {
                            const ReadResult opened = read_maze_pixels(photo);
                            if (!opened && opened.error().sight) sight = *opened.error().sight;
                        }));
        if (sight.finding != Finding::route || !made.fault_of(sight.route).empty()) {
            ++missed;
            continue;
        }
        correct = std::max(
            correct, seconds_for([&] { look_at(photo.colours, {.setting = sight.setting}); }));
        graph = std::max(graph, seconds_for([&] { corridor_graph(sight); }));

        // An end in a corner of the photo leads nowhere, so every reading is tried.
        const ReadOptions hopeless{.start = PicturePoint{}, .goal = PicturePoint{*sight.goal}};
        give_up = std::max(give_up,
                           seconds_for([&] { std::ignore = read_maze_pixels(photo, hopeless); }));
    }
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    bench::Scoreboard board;
    board.at_most("photos without the right route", missed, 0);
    board.at_most("slowest photo to its route, s", look, 2);
    board.at_most("slowest photo to a question, s", give_up, 2);
    board.at_most("slowest correction, s", correct, 0.5);
    board.at_most("slowest graph of corridors, s", graph, 0.5);
    board.at_most("peak memory, with the photo, MB", memory.PeakWorkingSetSize / 1e6, 300);
    return board.all_met();
}

}  // namespace
}  // namespace warren::vision

int main() {
    return warren::vision::meets_targets() ? 0 : 1;
}
