#include <catch2/catch.hpp>
#include <cmath>

#include "maze_reading.hpp"
#include "support/soak.hpp"
#include "warren/vision/sight.hpp"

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

/// As if it had been decoded.
ReadResult read_in_colour(Picture picture, const ReadOptions& options = {}) {
    if (picture.colours.values.empty()) {
        picture.colours = vision::Colours(picture.size);
        std::ranges::transform(picture.pixels, picture.colours.values.begin(), colour_of);
    }
    return read_maze_pixels(picture, options);
}

/// Such a maze may be the negative of another.
bool has_corridor_all_round(const Grid& grid) {
    for (int y = 1; y + 1 < grid.height(); ++y) {
        for (int x = 1; x + 1 < grid.width(); ++x) {
            const bool is_rim = x == 1 || y == 1 || x + 2 == grid.width() || y + 2 == grid.height();
            if (is_rim && grid.is_wall({x, y})) return false;
        }
    }
    return true;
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
    scaled.colours = vision::Colours(scaled.size);
    for (int y = 0; y < scaled.size.height; ++y) {
        for (int x = 0; x < scaled.size.width; ++x) {
            const std::uint32_t grey = brightness((x + 0.5) * width / scaled.size.width - 0.5,
                                                  (y + 0.5) * height / scaled.size.height - 0.5);
            scaled.colours[{x, y}] = 0xFF000000 | grey * 0x010101;
            scaled.row(y)[x] = ink_of(scaled.colours[{x, y}]);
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
        const Picture picture = drawn_with(map.grid, pen);
        ReadResult opened = read_in_colour(picture);
        if (!opened && has_corridor_all_round(map.grid))
            opened = read_in_colour(picture, {.wall = "dark"});
        CHECK(sketch(opened) == sketch(map));
    }
}

TEST_CASE("Posts that stand alone are not taken for marks") {
    const Map map = read_maze_text(
                        "#####\n#...#\n#.###\n#...#\n#.###\n#...#\n#.###\n#...#\n#.#.#\n#.#.#\n"
                        "#.#.#\n#.#.#\n#.###\n#...#\n#.#.#\n#...#\n#.#.#\n#...#\n#####\n")
                        ->map;
    CHECK(sketch(read_in_colour(drawn_with(map.grid, {1.9, 13.5}))) == sketch(map));
}

TEST_CASE("A corridor that runs all round is not taken for a light outer wall") {
    const Map map = read_maze_text(
                        "###########\n#.........#\n#.#.#####.#\n#.#.#.....#\n#.#######.#\n"
                        "#.........#\n###########\n")
                        ->map;
    const Picture picture = drawn_with(map.grid, {3, 3});
    CHECK(!read_in_colour(picture));
    CHECK(sketch(read_in_colour(picture, {.wall = "dark"})) == sketch(map));
}

TEST_CASE("A picture that was scaled with smoothing reads as before") {
    const Map map = generated_map({17, 13}, 10);
    const std::initializer_list<std::pair<Pen, double>> scalings{
        {{1, 1}, 8},    {{1, 1}, 2.5},  {{10, 10, 7}, 0.5},
        {{2, 14}, 0.5}, {{1, 9}, 0.75}, {{1, 9, 5}, 1.7}};
    for (const auto& [pen, factor] : scalings) {
        INFO("wall " << pen.wall << ", corridor " << pen.corridor << ", scaled by " << factor);
        CHECK(sketch(read_in_colour(smoothly_scaled(drawn_with(map.grid, pen), factor))) ==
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
        CHECK(sketch(read_in_colour(drawn_with(read_maze_text(text)->map.grid, pen))) ==
              read_as(text));
    }
}

TEST_CASE("A title whose edges fit a grid is no part of the maze") {
    const Map map = generated_map({15, 11}, 4);
    for (const Pen pen : {Pen{1, 1, 10}, Pen{10, 10, 30}, Pen{2, 14, 30}}) {
        Picture picture = drawn_with(map.grid, pen);
        blot(picture, {pen.margin, 0}, {pen.margin, pen.margin / 3}, Ink::dark);
        CHECK(sketch(read_in_colour(picture)) == sketch(map));
    }
}

TEST_CASE("Equal neighbouring rows stay rows") {
    const Map map =
        read_maze_text("#######\n#.#...#\n#.#...#\n#.#...#\n#.#.#.#\n#...#.#\n#######")->map;
    for (const double scale : {1.0, 2.0, 7.5, 20.0}) {
        CHECK(sketch(read_in_colour(drawn_with(map.grid, {scale, scale, 3}))) == sketch(map));
    }
}

TEST_CASE("A picture's frame may be bolder than its walls") {
    const Map map = generated_map({15, 11}, 4);
    Picture picture = drawn_with(map.grid, {2, 14, 4});
    const auto [width, height] = picture.size;
    for (const int y : {0, height - 4}) blot(picture, {0, y}, {width, 4}, Ink::dark);
    for (const int x : {0, width - 4}) blot(picture, {x, 0}, {4, height}, Ink::dark);
    CHECK(sketch(read_in_colour(picture)) == sketch(map));
}

TEST_CASE("Colours, captions and marks in a picture") {
    const Map map = generated_map({15, 11}, 4);
    CHECK(sketch(read_in_colour(drawn_with(
              map.grid, {.wall = 2, .corridor = 12, .ink = Ink::vivid}))) == sketch(map));

    Picture picture = drawn_with(map.grid, {2, 12, 20});
    blot(picture, {24, 24}, {8, 8}, Ink::vivid);
    blot(picture, {40, 26}, {1, 1}, Ink::dark);
    blot(picture, {30, 3}, {47, 9}, Ink::dark);
    CHECK(sketch(read_in_colour(picture)) == sketch(map));

    const Picture chalk = drawn_with(map.grid, {2, 12, 20, 0, Ink::light, Ink::dark});
    CHECK(sketch(read_in_colour(chalk)) == sketch(map));
    CHECK(sketch(read_maze_pixels(chalk)).ends_with("[light] [dark]"));
    CHECK(sketch(read_in_colour(chalk, {.wall = "light"})) == sketch(map));
}

TEST_CASE("A picture with no steady grid is seen, but gives no tiles") {
    const Grid grid = generated_map({31, 31}, 1).grid;
    for (const Pen pen : {Pen{2, 12, 20, 0.03}, Pen{8, 8, 20, 0.05}, Pen{1, 9, 20, 0.05}}) {
        const ReadResult opened = read_in_colour(drawn_with(grid, pen));
        REQUIRE(sketch(opened).starts_with("The picture shows a maze, but no square grid"));
        CHECK(opened.error().sight->finding == vision::Finding::ends_unknown);
    }
    Picture noise({150, 150});
    Random random(2);
    for (Ink& ink : noise.pixels) ink = ink_of(0xFF000000 | random.below(256) * 0x010101);
    CHECK(sketch(read_in_colour(noise)) == "No maze was found in the picture.");
    CHECK(sketch(read_in_colour(Picture({9, 9}))) == "No maze was found in the picture.");
}

TEST_CASE("Two marks on a grid are its ends, and the green one is the start") {
    Map map = generated_map({15, 11}, 4);
    map.start = {11, 7};
    map.goals = {{3, 1}};
    for (const Pen pen : {Pen{1, 1}, Pen{1, 1, 3}, Pen{10, 10, 30}, Pen{2, 14, 30}}) {
        INFO("wall " << pen.wall << ", corridor " << pen.corridor);
        Picture picture = drawn_with(map.grid, pen);
        const TileLayout layout = *read_in_colour(picture)->layout;
        picture.colours = vision::Colours(picture.size);
        std::ranges::transform(picture.pixels, picture.colours.values.begin(), colour_of);
        const auto mark = [&](Point tile, std::uint32_t colour) {
            const auto box =
                vision::Box::around(layout.middle_of(tile), static_cast<int>(pen.corridor / 3));
            blot(picture, box.corner(), box.size(), ink_of(colour));
            for (int y = box.top; y < box.bottom; ++y)
                std::fill_n(picture.colours.row(y) + box.left, box.size().width, colour);
        };
        mark(map.start, 0xFF10C020);
        mark(map.goals[0], 0xFFE01010);
        CHECK(sketch(read_in_colour(picture)) == sketch(map));

        const auto from = [&](Point pixel) {
            return read_in_colour(picture, {.start = PicturePoint{pixel}});
        };
        CHECK(from(layout.middle_of({5, 9}))->map.start == Point{5, 9});
        CHECK(from(layout.middle_of(map.goals[0]))->map.goals == std::vector{map.start});
        CHECK(sketch(from({picture.size.width, 0})).starts_with("The point"));
    }
}

TEST_CASE("A mark with no partner is not passed over for the corners") {
    const Map map = generated_map({15, 11}, 4);
    Picture picture = drawn_with(map.grid, {2, 12, 20});
    blot(picture, {52, 52}, {8, 8}, Ink::vivid);
    CHECK(sketch(read_in_colour(picture)).ends_with("(5,5) (13,9) (1,1) (5,5) (1,1) (13,9)"));
    CHECK(sketch(read_in_colour(picture, {.start = map.start, .goal = map.goals[0]})) ==
          sketch(map));
}

TEST_CASE("Light walls in a dark margin are not taken for corridors") {
    Map map = generated_map({15, 11}, 4);
    REQUIRE(place_endpoints(map, Point{1, 0}, Point{13, 10}));
    for (const auto& [wall, corridor, margin] : {std::array{2, 12, 12}, {2, 12, 0}, {10, 10, 10}}) {
        CAPTURE(wall, corridor, margin);
        const Pen chalk{1.0 * wall, 1.0 * corridor, margin, 0, Ink::light, Ink::dark};
        CHECK(sketch(read_in_colour(drawn_with(map.grid, chalk))) == sketch(map));
    }
}

TEST_CASE("The eight orientations of a JPEG or TIFF file") {
    using namespace std::string_literals;
    // Where the second pixel of the top row of 3×2 is shown, and then the first.
    const std::array<std::array<Point, 2>, 8> shown{{{{{1, 0}, {0, 0}}},
                                                     {{{1, 0}, {2, 0}}},
                                                     {{{1, 1}, {2, 1}}},
                                                     {{{1, 1}, {0, 1}}},
                                                     {{{0, 1}, {0, 0}}},
                                                     {{{1, 1}, {1, 0}}},
                                                     {{{1, 1}, {1, 2}}},
                                                     {{{0, 1}, {0, 2}}}}};
    for (char tag = 1; tag <= 8; ++tag) {
        const std::string tiff = "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + tag + "\0\0\0"s;
        const std::string jpeg = "\xFF\xD8\xFF\xE0\0\2\xFF\xE1\0\x1E"s +
                                 "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + tag;
        for (const std::string& bytes : {tiff, jpeg}) {
            const Orientation turn = Orientation::of(bytes);
            CHECK(std::array{turn.shown({1, 0}, {3, 2}), turn.shown({0, 0}, {3, 2})} ==
                  shown[tag - 1]);
        }
        for (std::size_t length = 0; length < jpeg.size(); ++length)
            CHECK(!Orientation::of(jpeg.substr(0, length)).transposes);
    }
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
