#include <catch2/catch.hpp>

#include "disk.hpp"
#include "formats/maze_reading.hpp"
#include "picture_codec.hpp"
#include "warren/formats/load_game.hpp"
#include "warren/formats/maze_pictures.hpp"

namespace warren::testing {

TEST_CASE("A PNG from 1.0.1 and one of today open as the same maze") {
    Disk disk;
    WicCodec codec;
    const std::string folder = "tests/samples/1/pictures/";
    const std::vector<std::pair<std::string, Map>> samples{
        {"corners.png", open_maze_file(disk, codec, folder + "corners.maze")->map},
        {"level.png", (*load_game({.seed = 7, .board = StockLevel{2}}))->map()},
        {"wide.png", (*load_game({.seed = 7, .board = Recipe{Size{601, 9}}}))->map()}};
    for (const auto& [name, map] : samples) {
        CHECK(sketch(open_maze_file(disk, codec, folder + name)) == sketch(map));
        CHECK(sketch(read_maze_picture(codec, *maze_png(codec, map, route_in(map)))) ==
              sketch(map));
    }
}

}  // namespace warren::testing
