// Reading 12-megapixel photos of mazes, by processor time. Decoding the file is not counted.
#include <windows.h>

#include <psapi.h>

#include <cstdio>
#include <tuple>

#include "pictures/made_picture.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/vision/corridor_graph.hpp"

namespace warren::vision {
namespace {

constexpr Size photo_size{4000, 3000};
constexpr int photos = 6;

template <typename Work>
double seconds_for(Work work) {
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

bool at_most(const char* what, double figure, double target) {
    std::printf("%-64s %8.2f  (at most %g)%s\n", what, figure, target,
                figure <= target ? "" : "  MISSED");
    return figure <= target;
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
    bool met = at_most("photos without the right route", missed, 0);
    met &= at_most("slowest photo to its route, s", look, 2);
    met &= at_most("slowest photo to a question, s", give_up, 2);
    met &= at_most("slowest correction, s", correct, 0.5);
    met &= at_most("slowest graph of corridors, s", graph, 0.5);
    met &= at_most("peak memory, with the photo, MB", memory.PeakWorkingSetSize / 1e6, 300);
    return met;
}

}  // namespace
}  // namespace warren::vision

int main() {
    return warren::vision::meets_targets() ? 0 : 1;
}
