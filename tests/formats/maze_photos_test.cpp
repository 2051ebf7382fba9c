#include <catch2/catch.hpp>

#include <cstdio>

#include "maze_reading.hpp"
#include "pictures/made_picture.hpp"
#include "support/soak.hpp"
#include "warren/vision/sight.hpp"

namespace warren::testing {
namespace {

ReadResult read_made(const MadePicture& made, const ReadOptions& options = {}) {
    Picture picture(made.colours.size);
    std::ranges::transform(made.colours.values, picture.pixels.begin(), ink_of);
    picture.colours = made.colours;
    return read_maze_pixels(picture, options);
}

ReadOptions ends_of(const MadePicture& made) {
    return {.start = PicturePoint{made.route.front()}, .goal = PicturePoint{made.route.back()}};
}

/// The route in pixels, as `warren solve` gives it. Nothing for a question.
std::optional<std::vector<Point>> answer_in(const ReadResult& opened) {
    if (!opened) {
        const auto& sight = opened.error().sight;
        if (!sight || sight->finding != vision::Finding::route) return std::nullopt;
        return sight->route;
    }
    std::vector<Point> route = route_in(opened->map);
    for (Point& tile : route) tile = opened->layout->middle_of(tile);
    return route;
}

void check_not_wrong(int seed, bool is_given) {
    const MadePicture made = make_picture(seed);
    CAPTURE(seed, made.traits, is_given);
    const auto route = answer_in(read_made(made, is_given ? ends_of(made) : ReadOptions()));
    CHECK((route ? made.fault_of(*route) : "") == std::string());
}

/// A closed maze with no marks gets a question, or else opens as its cells with the usual corners.
void check_no_ends_invented(int seed) {
    const MadePicture made = make_picture_without_ends(seed);
    CAPTURE(seed, made.traits);
    const ReadResult opened = read_made(made);
    const auto route = answer_in(opened);
    REQUIRE(route.has_value() == static_cast<bool>(opened));
    if (!opened) return;
    const Grid& grid = opened->map.grid;
    CHECK(opened->map.start == Point{1, 1});
    CHECK(opened->map.goals[0] == Point{grid.width() - 2, grid.height() - 2});
    const auto crosses = [&](Point from, Point to) { return made.crosses_wall(from, to); };
    CHECK(!route->empty());
    CHECK((std::ranges::adjacent_find(*route, crosses) == route->end()));
}

}  // namespace

// These seeds stand for pictures that nobody has seen, so tune on others. Move on to later ones
// once a fault among them has been worked on.
TEST_CASE("Made pictures mostly get the right route, and otherwise a question") {
    constexpr int first = 13001;
    const int count = repeats(5, 500);
    std::array<int, 2> right{};
    std::array<int, 2> wrong{};
    for (int seed = first; seed < first + count; ++seed) {
        const MadePicture made = make_picture(seed);
        for (const bool is_given : {false, true}) {
            CAPTURE(seed, made.traits, is_given);
            const auto route = answer_in(read_made(made, is_given ? ends_of(made) : ReadOptions()));
            if (!route) continue;
            const std::string fault = made.fault_of(*route);
            ++(fault.empty() ? right : wrong)[is_given];
            if (!fault.empty()) WARN(fault);
        }
    }
    std::printf("Of %d pictures from seed %d, %d are right alone and %d with their ends.\n", count,
                first, right[0], right[1]);
    CHECK(wrong[0] + wrong[1] == 0);
    CHECK(right[0] * 10 >= count * 7);
    CHECK(right[1] * 10 >= count * 9);
}

TEST_CASE("Pictures that invite a wrong route get the right one") {
    const auto [seed, trap] = GENERATE(table<int, std::string>({
        {840, "tiles fit the page's frame too"},
        {1145, "some walls are pale, and a frame hides the cells and posts"},
        {1268, "the marks are tiny dots in the walls' own ink"},
        {1488, "a small hexagon has no route at one pixel a tile"},
        {2445, "compression lightens a part of the outer wall"},
        {2559, "the route cuts the corners of a staircase"},
        {2567, "tiles fit the margin too, and lead round the outside"},
        {5450, "a pale wall lies on the edge of a shadow"},
    }));
    const MadePicture made = make_picture(seed);
    for (const bool is_given : {false, true}) {
        CAPTURE(trap, is_given);
        const auto route = answer_in(read_made(made, is_given ? ends_of(made) : ReadOptions()));
        REQUIRE(route);
        CHECK(made.fault_of(*route) == std::string());
    }
}

TEST_CASE("Pictures that mislead get a question, or the right route") {
    const auto [seed, is_given, trap] = GENERATE(table<int, bool, std::string>({
        {572, false, "the letters of one word are near two gaps"},
        {1043, false, "a word all but touches a gap"},
        {1248, true, "an island of wall passes for a mark"},
        {1280, false, "two stains are in the maze, and an arrow is at its gap"},
        {1592, true, "thick pale walls crumble at the edge of a shadow"},
        {1886, false, "a block hides the hairline beside it"},
        {1886, true, "a block hides the hairline beside it"},
        {4109, true, "the paler walls drop out at a high threshold"},
        {4507, false, "two stains are in a square maze with two gaps"},
        {5251, true, "a hairline drops out at the threshold that lifts a mark"},
        {5391, false, "the walls make a maze too, and the marks touch both"},
        {6212, true, "cells and posts fit the frame, and miss the hairlines inside it"},
        {10172, false, "letters in two porches pass for marks"},
        {12227, false, "walls meet at the picture's edge, and pass for a blot"},
    }));
    CAPTURE(trap);
    check_not_wrong(seed, is_given);
}

TEST_CASE("Slower pictures that mislead get a question, or the right route") {
    const std::vector<std::pair<int, std::string>> traps{
        {1706, "walls of many colours come loose, and the centre is off the middle"},
        {5042, "a crack is nearly as wide as a door"},
        {5092, "five tiles fit the frame round a pale maze"},
        {5147, "a word and the title make a passage outside a gap"},
        {5400, "coloured walls are lighter than the paper in one channel"},
        {5428, "a shadow's edge takes a band of pale walls"},
        {5500, "grain closes the second gap of a round maze"},
        {5504, "a pale maze with cracks lies in a shadow, inside a dark frame"},
        {6281, "a word touches the wall, and makes a porch over a gap"},
        {10027, "one mark is in the walls' colour, and a stain is not"},
        {10294, "thin words make porches on thick walls"},
        {11286, "a crossing near the centre is the widest place"},
        {11498, "two letters are not lifted, and the tiles pass over them"},
        {12101, "pale walls are lost in the ripple of compression"},
    };
    for (const auto& trap : std::span(traps).first(repeats(1, std::ssize(traps)))) {
        CAPTURE(trap.second);
        for (const bool is_given : {false, true}) check_not_wrong(trap.first, is_given);
    }
}

TEST_CASE("No ends are invented for a closed maze that has no marks") {
    for (int seed = 0; seed < 2 * repeats(3, 100); seed += 2) check_no_ends_invented(seed);
}

TEST_CASE("Pale walls, cracks and a frame do not pass for ends or for tiles") {
    for (const int seed : {6, 30, 54, 86, 136, 194, 228, 292}) check_no_ends_invented(seed);
}

}  // namespace warren::testing
