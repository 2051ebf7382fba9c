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

}  // namespace

// Tune on even seeds only, so that the odd ones stand for pictures that nobody has seen.
// Move on to later odd seeds once a fault among these has been worked on.
TEST_CASE("Made pictures mostly get the right route, and otherwise a question") {
    const int first = GENERATE(2, 2001);
    const int count = repeats(4, 300);
    std::array<int, 2> right{};
    std::array<int, 2> wrong{};
    for (int seed = first; seed < first + 2 * count; seed += 2) {
        const MadePicture made = make_picture(seed);
        const ReadOptions ends{.start = PicturePoint{made.route.front()},
                               .goal = PicturePoint{made.route.back()}};
        for (const bool is_given : {false, true}) {
            CAPTURE(seed, made.traits, is_given);
            const auto route = answer_in(read_made(made, is_given ? ends : ReadOptions()));
            if (!route) continue;
            const std::string fault = made.fault_of(*route);
            ++(fault.empty() ? right : wrong)[is_given];
            if (!fault.empty()) WARN(fault);
        }
    }
    std::printf("Of %d pictures from seed %d, %d are right alone and %d with their ends.\n", count,
                first, right[0], right[1]);
    // The aim is none. This is what has been reached, and it allows none in the short run.
    CHECK(std::max(wrong[0], wrong[1]) * 50 <= count);
    CHECK(right[0] * 10 >= count * 7);
    CHECK(right[1] * 10 >= count * 9);
}

TEST_CASE("Pale walls count where a frame hides the cells and posts") {
    const MadePicture made = make_picture(1145);
    const auto route = answer_in(read_made(made));
    REQUIRE(route);
    CHECK(made.fault_of(*route) == std::string());
}

TEST_CASE("Marks are seldom seen in a closed maze that has none") {
    const int count = repeats(3, 100);
    int misread = 0;
    for (int seed = 0; seed < 2 * count; seed += 2) {
        const MadePicture made = make_picture_without_ends(seed);
        const vision::Sight sight = vision::look_at(made.colours);
        if (sight.finding == vision::Finding::route && sight.ends_from == vision::EndsFrom::marks)
            ++misread;
    }
    CHECK(misread * 50 <= count);
}

}  // namespace warren::testing
