#include "picture_codec.hpp"

#include <catch2/catch.hpp>

#include "disk.hpp"
#include "formats/maze_reading.hpp"
#include "support/memory_files.hpp"
#include "support/shared_mazes.hpp"
#include "warren/formats/maze_pictures.hpp"

namespace warren::testing {

TEST_CASE("Public files open from the disk with their known size, ends and route", "[.][shared]") {
    Disk disk;
    WicCodec codec;
    for (const bool pictures : {true, false}) {
        for (const SharedMaze& maze : shared_mazes(pictures)) {
            check_as_expected(maze, open_maze_file(disk, codec, maze.path));
        }
    }
}

TEST_CASE("A PNG export opens again as the same maze") {
    MemoryFiles files;
    WicCodec codec;
    Random random(1);
    for (int i = 0; i < 12; ++i) {
        const Map map = i == 0 ? generated_map({1101, 301}, 1) : scribbled_map(random);
        REQUIRE(save_maze_file(files, codec, "maze.png", MazeFormat::png, map,
                               i % 2 == 0 ? route_in(map) : Trail()));
        CHECK(sketch(open_maze_file(files, codec, "maze.png")) == sketch(map));
    }
}

TEST_CASE("A PNG keeps every ink, however many it has and wherever its rows end") {
    const int inks = GENERATE(1, 2, 4, 5, 8);
    Picture picture({GENERATE(1, 6, 7, 8), 9});
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
        picture.pixels[i] = static_cast<Ink>(7 - i % inks);
    const auto png = WicCodec().encode_png(picture, Progress::unwatched());
    REQUIRE(png);
    CHECK(WicCodec().decode(*png, Progress::unwatched())->pixels == picture.pixels);
}

TEST_CASE("A picture whose codec is missing is refused with that cause") {
    using namespace std::string_view_literals;
    WicCodec codec;
    const std::string unknown = std::string("\0\0\0\x18"sv) + "ftypnone" + std::string(200, '\0');
    CHECK(may_be_picture(unknown));
    CHECK(sketch(read_maze_picture(codec, unknown)).find("WebP, HEIC") != std::string::npos);
}

TEST_CASE("A screenshot's alpha is ignored") {
    const std::vector<std::uint32_t> pixels{0x00000000, 0x00FFFFFF, 0x800000FF,
                                            0xFFFFFF00, 0x00F29A4A, 0xFF000000};
    const auto png = WicCodec().encode_colour_png({3, 2}, pixels);
    REQUIRE(png);
    const auto picture = WicCodec().decode(*png, Progress::unwatched());
    REQUIRE(picture);
    CHECK(picture->pixels ==
          std::vector{Ink::dark, Ink::light, Ink::vivid, Ink::light, Ink::route, Ink::dark});
}

TEST_CASE("A GIF's transparent pixels are light") {
    using namespace std::string_view_literals;
    // Two pixels, both black, of which the second has the transparent index.
    constexpr auto gif =
        "GIF89a\2\0\1\0\x80\0\0\0\0\0\0\0\0!\xF9\4\1\0\0\1\0,\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0;"sv;
    CHECK(may_be_picture(gif));
    const auto picture = WicCodec().decode(gif, Progress::unwatched());
    REQUIRE(picture);
    CHECK(picture->pixels == std::vector{Ink::dark, Ink::light});
}

TEST_CASE("A damaged or oversized picture is refused") {
    using namespace std::string_view_literals;
    WicCodec codec;
    const auto png = maze_png(codec, generated_map({21, 21}, 1));
    REQUIRE(png);
    for (const std::size_t length : {std::size_t{8}, std::size_t{40}, png->size() / 2}) {
        CHECK(sketch(read_maze_picture(codec, png->substr(0, length)))
                  .starts_with("The picture is damaged"));
    }
    // The headers of a bitmap of 20000×20000 pixels.
    std::string bitmap(
        "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x20\x4E\0\0\x20\x4E\0\0\1\0\x18\0"sv);
    bitmap.resize(200);
    CHECK(
        sketch(read_maze_picture(codec, bitmap)).starts_with("The picture is 20000×20000 pixels"));
}

}  // namespace warren::testing
