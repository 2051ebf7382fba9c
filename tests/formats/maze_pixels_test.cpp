#include <catch2/catch.hpp>
#include <cmath>

#include "maze_reading.hpp"
#include "support/soak.hpp"

namespace warren::testing {
namespace {

/// How another program might draw a maze, in pixels.
struct Pen {
    double wall;
    double corridor;
    int margin = 0;
    double slant = 0;
    Ink ink = Ink::dark;
    Ink paper = Ink::light;
};

Picture drawn_with(const Grid& grid, Pen pen) {
    const double period = pen.wall + pen.corridor;
    const auto pixels = [&](int tiles) {
        const int cells = tiles / 2;
        return static_cast<int>(std::lround(cells * period + tiles % 2 * pen.wall)) +
               2 * pen.margin;
    };
    const auto tile_at = [&](double pixel) {
        const double at = pixel + 0.5 - pen.margin;
        const double cell = std::floor(at / period);
        return static_cast<int>(2 * cell) + (at - cell * period >= pen.wall ? 1 : 0);
    };
    Picture picture({pixels(grid.width()), pixels(grid.height())});
    for (int y = 0; y < picture.size.height; ++y) {
        const auto row = picture.row(y);
        for (int x = 0; x < picture.size.width; ++x) {
            const Point tile{tile_at(x - y * pen.slant), tile_at(y + x * pen.slant)};
            row[x] = grid.contains(tile) && grid.is_wall(tile) ? pen.ink : pen.paper;
        }
    }
    return picture;
}

void blot(Picture& picture, Point corner, Size size, Ink ink) {
    for (int y = corner.y; y < corner.y + size.height; ++y) {
        std::ranges::fill(picture.row(y).subspan(corner.x, size.width), ink);
    }
}

/// Scales as a paint program does, with a tent filter.
Picture smoothly_scaled(const Picture& source, double factor) {
    const auto [width, height] = source.size;
    const double reach = std::max(1.0, 1 / factor);
    const auto brightness = [&](double x, double y) {
        double light = 0;
        double total = 0;
        for (int v = static_cast<int>(y - reach); v <= y + reach; ++v) {
            for (int u = static_cast<int>(x - reach); u <= x + reach; ++u) {
                if (u < 0 || v < 0 || u >= source.size.width || v >= source.size.height) continue;
                const double weight =
                    std::max(reach - std::abs(u - x), 0.0) * std::max(reach - std::abs(v - y), 0.0);
                total += weight;
                if (source.at({u, v}) == Ink::light) light += weight;
            }
        }
        return static_cast<std::uint32_t>(255 * light / total);
    };
    Picture scaled({static_cast<int>(width * factor), static_cast<int>(height * factor)});
    for (int y = 0; y < scaled.size.height; ++y) {
        for (int x = 0; x < scaled.size.width; ++x) {
            const std::uint32_t grey = brightness((x + 0.5) * width / scaled.size.width - 0.5,
                                                  (y + 0.5) * height / scaled.size.height - 0.5);
            scaled.row(y)[x] = ink_of(0xFF000000 | grey * 0x010101);
        }
    }
    return scaled;
}

}  // namespace

TEST_CASE("A picture reads as its tiles at any steady thickness") {
    Random random(1);
    for (int seed = 0; seed < repeats(120, 20'000); ++seed) {
        const Point cells = any_tile({8, 8}, random);
        const Map map = generated_map({5 + 2 * cells.x, 5 + 2 * cells.y}, seed);
        const auto length = [&](int least, int most) {
            return least + random.below((most - least) * 10) / 10.0;
        };
        const double block = seed % 4 == 0 ? 1 + random.below(4) : length(3, 12);
        Pen pen = seed % 2 == 0 ? Pen{block, block} : Pen{length(1, 4), length(7, 16)};
        pen.margin = static_cast<int>(random.below(3) * random.below(7));
        INFO("seed " << seed << ", wall " << pen.wall << ", corridor " << pen.corridor);
        CHECK(sketch(read_maze_pixels(drawn_with(map.grid, pen))) == sketch(map));
    }
}

TEST_CASE("A picture that was scaled with smoothing reads as before") {
    const Map map = generated_map({17, 13}, 10);
    const std::initializer_list<std::pair<Pen, double>> scalings{
        {{1, 1}, 8},    {{1, 1}, 2.5},  {{10, 10, 7}, 0.5},
        {{2, 14}, 0.5}, {{1, 9}, 0.75}, {{1, 9, 5}, 1.7}};
    for (const auto& [pen, factor] : scalings) {
        INFO("wall " << pen.wall << ", corridor " << pen.corridor << ", scaled by " << factor);
        CHECK(sketch(read_maze_pixels(smoothly_scaled(drawn_with(map.grid, pen), factor))) ==
              sketch(map));
    }
}

TEST_CASE("Small mazes, whose few edges fit several grids") {
    const std::initializer_list<std::pair<Pen, std::string>> drawings{
        {{1.5, 11.8}, "#########\n#.......#\n###.###.#\n#...#...#\n#########"},
        {{3.4, 7}, "#######\n#.....#\n###.###\n#.....#\n#######"},
        {{2.3, 13.4}, "#####\n#.#.#\n#.#.#\n#...#\n###.#\n#...#\n#####"},
        {{2, 2}, "#####\n#...#\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#####"}};
    for (const auto& [pen, text] : drawings) {
        CHECK(sketch(read_maze_pixels(drawn_with(read_maze_text(text)->map.grid, pen))) ==
              read_as(text));
    }
}

TEST_CASE("A title whose edges fit a grid is no part of the maze") {
    const Map map = generated_map({15, 11}, 4);
    for (const Pen pen : {Pen{1, 1, 10}, Pen{10, 10, 30}, Pen{2, 14, 30}}) {
        Picture picture = drawn_with(map.grid, pen);
        blot(picture, {pen.margin, 0}, {pen.margin, pen.margin / 3}, Ink::dark);
        CHECK(sketch(read_maze_pixels(picture)) == sketch(map));
    }
}

TEST_CASE("Equal neighbouring rows stay rows") {
    const Map map =
        read_maze_text("#######\n#.#...#\n#.#...#\n#.#...#\n#.#.#.#\n#...#.#\n#######")->map;
    for (const double scale : {1.0, 2.0, 7.5, 20.0}) {
        CHECK(sketch(read_maze_pixels(drawn_with(map.grid, {scale, scale, 3}))) == sketch(map));
    }
}

TEST_CASE("A picture's frame may be bolder than its walls") {
    const Map map = generated_map({15, 11}, 4);
    Picture picture = drawn_with(map.grid, {2, 14, 4});
    const auto [width, height] = picture.size;
    for (const int y : {0, height - 4}) blot(picture, {0, y}, {width, 4}, Ink::dark);
    for (const int x : {0, width - 4}) blot(picture, {x, 0}, {4, height}, Ink::dark);
    CHECK(sketch(read_maze_pixels(picture)) == sketch(map));
}

TEST_CASE("Colours, captions and marks in a picture") {
    const Map map = generated_map({15, 11}, 4);
    CHECK(sketch(read_maze_pixels(drawn_with(
              map.grid, {.wall = 2, .corridor = 12, .ink = Ink::vivid}))) == sketch(map));

    Picture picture = drawn_with(map.grid, {2, 12, 20});
    blot(picture, {24, 24}, {8, 8}, Ink::vivid);
    blot(picture, {40, 26}, {3, 3}, Ink::dark);
    blot(picture, {30, 3}, {47, 9}, Ink::dark);
    CHECK(sketch(read_maze_pixels(picture)) == sketch(map));

    const Picture chalk = drawn_with(map.grid, {2, 12, 20, 0, Ink::light, Ink::dark});
    CHECK(sketch(read_maze_pixels(chalk)).ends_with("[light] [dark]"));
    CHECK(sketch(read_maze_pixels(chalk, {.wall = "light"})) == sketch(map));
}

TEST_CASE("A picture with no steady grid is refused") {
    const Grid grid = generated_map({31, 31}, 1).grid;
    for (const Pen pen : {Pen{2, 12, 20, 0.03}, Pen{8, 8, 20, 0.05}, Pen{1, 9, 20, 0.05}}) {
        CHECK(sketch(read_maze_pixels(drawn_with(grid, pen))).starts_with("No steady grid"));
    }
    Picture noise({150, 150});
    Random random(2);
    for (Ink& ink : noise.pixels) ink = ink_of(0xFF000000 | random.below(256) * 0x010101);
    CHECK(sketch(read_maze_pixels(noise)).starts_with("No steady grid"));
    CHECK(sketch(read_maze_pixels(Picture({9, 9}))) == "The picture shows no dark walls.");
}

TEST_CASE("Pixels are flattened on white") {
    CHECK(ink_of(0xFF000000) == Ink::dark);
    CHECK(ink_of(0x00000000) == Ink::light);
    CHECK(ink_of(0x20000000) == Ink::light);
    CHECK(ink_of(0x40000000) == Ink::pale);
    CHECK(ink_of(0xFF0000FF) == Ink::vivid);
    CHECK(check_picture_size(max_side, max_side));
    CHECK(!check_picture_size(max_side, max_side + 1));
    CHECK(!check_picture_size(70'000, 1));
}

}  // namespace warren::testing
