// How reading and writing grow with the maze, and how soon too large a file is refused.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <limits>
#include <string>
#include <tuple>

#include "disk.hpp"
#include "measuring.hpp"
#include "picture_codec.hpp"
#include "warren/formats/maze_files.hpp"
#include "warren/formats/maze_pictures.hpp"
#include "warren/maze/generate.hpp"

namespace warren {
namespace {

constexpr int small_side = 1265;
constexpr int large_side = 4001;
constexpr double most_growth = 15;

/// The best of three, each repeated for long enough that the clock's coarse tick does not show.
double cost_ms(const std::function<void()>& work) {
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < 3; ++round) best = std::min(best, bench::mean_ms(150, work));
    return best;
}

Map maze_of_side(int side) {
    return {.grid = generate({.size = {side, side}, .seed = 1}),
            .start = {1, 1},
            .goals = {{side - 2, side - 2}}};
}

std::string thin_wall_text(const Map& map) {
    std::string text;
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < map.grid.width(); ++x) {
            const char stroke = y % 2 == 1 ? '|' : x % 2 == 1 ? '-' : '+';
            text.append(1 + x % 2, map.grid.is_wall({x, y}) ? stroke : ' ');
        }
        text += '\n';
    }
    return text;
}

std::string cell_list_text(const Map& map) {
    std::string text;
    for (int x = 1; x < map.grid.width(); x += 2) {
        for (int y = map.grid.height() - 2; y > 0; y -= 2) {
            text.append(std::to_string(x / 2))
                .append(" ")
                .append(std::to_string((map.grid.height() - 2 - y) / 2));
            for (const Direction side :
                 {Direction::up, Direction::right, Direction::down, Direction::left}) {
                text += map.grid.is_wall(neighbour({x, y}, side)) ? " 1" : " 0";
            }
            text += '\n';
        }
    }
    return text;
}

std::string unmarked_png(const Map& map) {
    Picture picture(map.grid.size());
    std::ranges::transform(map.grid.tiles(), picture.pixels.begin(),
                           [](Tile tile) { return tile == Tile::wall ? Ink::dark : Ink::light; });
    return *WicCodec().encode_png(picture, Progress::unwatched());
}

class FilesBench {
public:
    using Writer = std::function<std::string(const Map&)>;

    void time_writing(const char* name, const Writer& write) {
        const auto cost = [&](const Map& map) { return cost_ms([&] { write(map); }); };
        print_growth("write", name, cost(small_), cost(large_));
    }

    void time_reading(const char* name, const Writer& write) {
        const auto cost = [&](const Map& map) {
            const std::string bytes = write(map);
            const auto read = [&] {
                return may_be_picture(bytes) ? read_maze_picture(codec_, bytes)
                                             : read_maze_text(bytes);
            };
            const ReadResult opened = read();
            if (!opened || opened->map.grid != map.grid) miss();
            return cost_ms([&] { std::ignore = read(); });
        };
        print_growth("read", name, cost(small_), cost(large_));
    }

    /// The .csv is of a larger maze, so that the two files have about as many bytes.
    void race_cell_list() {
        const std::string list = cell_list_text(large_);
        const int side = static_cast<int>(std::sqrt(list.size() / 2.0)) | 1;
        const std::string csv = maze_text(maze_of_side(side), MazeFormat::csv);
        const auto ms_a_byte = [](const std::string& text) {
            return cost_ms([&] { std::ignore = read_maze_text(text); }) / text.size();
        };
        print_ratio("read a cell list, against a .csv of as many bytes",
                    ms_a_byte(list) / ms_a_byte(csv), 2);
    }

    /// Windows' encoder has no setting for speed, so its own time is the floor for writing.
    void race_png() {
        const std::string png = unmarked_png(large_);
        const Picture picture = *codec_.decode(*maze_png(codec_, large_), Progress::unwatched());
        const double read = cost_ms([&] { std::ignore = read_maze_picture(codec_, png); });
        const double write = cost_ms([&] { std::ignore = maze_png(codec_, large_); });
        const double encode =
            cost_ms([&] { std::ignore = codec_.encode_png(picture, Progress::unwatched()); });
        std::printf("write a PNG, against reading it: %.2f times\n", write / read);
        print_ratio("write a PNG, against the encoder alone", write / encode, 1.2);
    }

    void time_refusal(const char* name, const std::string& bytes) {
        Disk disk;
        const std::string path = "files_files.tmp";
        if (!disk.write(path, bytes)) miss();
        bool is_refused = false;
        const double ms =
            bench::ms_of(bench::wall_ms, [&] { is_refused = !open_maze_file(disk, codec_, path); });
        std::printf("refuse %-12s %8.0f ms (at most 1000)\n", name, ms);
        if (!disk.remove(path) || !is_refused || ms > 1000) miss();
    }

    bool all_met() const { return all_met_; }

private:
    void miss() {
        std::puts("MISSED");
        all_met_ = false;
    }

    void print_ratio(const char* what, double ratio, double most) {
        std::printf("%s: %.2f times (at most %g)\n", what, ratio, most);
        if (ratio > most) miss();
    }

    void print_growth(const char* verb, const char* name, double small_ms, double large_ms) {
        std::printf("%-6s %-12s %8.1f ms %8.1f ms %6.1f times (at most %g)\n", verb, name, small_ms,
                    large_ms, large_ms / small_ms, most_growth);
        if (large_ms > small_ms * most_growth) miss();
        std::fflush(stdout);
    }

    Map small_ = maze_of_side(small_side);
    Map large_ = maze_of_side(large_side);
    WicCodec codec_;
    bool all_met_ = true;
};

}  // namespace
}  // namespace warren

int main() {
    using namespace warren;
    FilesBench files;
    std::printf("Sides of %d and %d tiles\n", small_side, large_side);
    for (const MazeFormat format :
         {MazeFormat::maze, MazeFormat::map_data, MazeFormat::csv, MazeFormat::txt}) {
        const char* const name = maze_extensions[static_cast<std::size_t>(format)].data();
        const auto write = [format](const Map& map) { return maze_text(map, format); };
        files.time_writing(name, write);
        files.time_reading(name, write);
    }
    files.time_writing("svg", [](const Map& map) { return *maze_svg(map); });
    files.time_writing("png", [](const Map& map) {
        WicCodec codec;
        return *maze_png(codec, map);
    });
    files.time_reading("png", unmarked_png);
    files.time_reading("thin walls", thin_wall_text);
    files.time_reading("cell list", cell_list_text);
    files.race_cell_list();
    files.race_png();

    for (const int width : {max_side + 2, 101, 2001, max_side}) {
        std::string text;
        for (int y = 0; y < max_side + 2; ++y) text.append(width, '#').append("\n");
        files.time_refusal((std::to_string(width) + "x16003").c_str(), text);
    }
    return files.all_met() ? 0 : 1;
}
