#include <catch2/catch.hpp>

#include "doubts.hpp"
#include "drawn_maze.hpp"
#include "warren/maze/random.hpp"

namespace warren::vision {
namespace {

using testing::black;
using testing::DrawnMaze;
using testing::green;
using testing::red;
using testing::white;

DrawnMaze small_maze() {
    return {15, 2, 14, 40};
}

bool is_near(std::optional<Point> p, Point other) {
    return p && distance(*p, other) < 10;
}

/// The wall tile between two cells that shortens the route between the gaps the most.
Point best_short_cut(const DrawnMaze& maze) {
    const auto steps_from = [&](Point from) {
        Plane<int> steps(maze.grid.size());
        std::vector<Point> queue{from};
        steps[from] = 1;
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const Direction way : all_directions) {
                const Point next = neighbour(queue[i], way);
                if (maze.grid.is_wall(next) || steps[next] != 0) continue;
                steps[next] = steps[queue[i]] + 1;
                queue.push_back(next);
            }
        }
        return steps;
    };
    const Plane<int> out = steps_from({1, 1});
    const Plane<int> back = steps_from({13, 13});
    std::pair best{out[{13, 13}], Point{}};
    for_each_in(Box::of(maze.grid.size()).grown(-1), [&](Point p) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            if (maze.grid.is_wall(p) && out[p - step] != 0 && back[p + step] != 0)
                best = std::min(best, {out[p - step] + back[p + step] + 1, p});
        }
    });
    REQUIRE(best.second != Point{});
    return best.second;
}

TEST_CASE("Two marks come before two gaps, and the green one is the start") {
    DrawnMaze maze = small_maze();
    maze.open_gaps();
    CHECK(look_at(maze.picture).ends_from == EndsFrom::gaps);

    maze.fill(maze.box_of({13, 3}), green);
    CHECK(look_at(maze.picture).finding == Finding::ends_unknown);

    maze.fill(maze.box_of({1, 9}).grown(-4), red);
    const Sight sight = look_at(maze.picture);
    CHECK(sight.finding == Finding::route);
    CHECK(sight.ends_from == EndsFrom::marks);
    CHECK(is_near(sight.route.at(0), maze.centre_of({13, 3})));
    CHECK(is_near(sight.route.back(), maze.centre_of({1, 9})));
}

TEST_CASE("A closed maze asks for its ends, and takes those that are given") {
    const DrawnMaze maze = small_maze();
    CHECK(look_at(maze.picture).finding == Finding::ends_unknown);
    const Point start = maze.centre_of({3, 3});
    CHECK(look_at(maze.picture, {.start = start}).finding == Finding::ends_unknown);

    const Sight sight = look_at(maze.picture, {.start = start, .goal = maze.centre_of({11, 9})});
    CHECK(sight.finding == Finding::route);
    CHECK(sight.route.at(0) == start);

    for (const Point astray : {Point{30, 60}, Point{-5, 2'000'000'000}}) {
        CHECK(look_at(maze.picture, {.start = start, .goal = astray}).finding ==
              Finding::no_way_seen);
    }
}

TEST_CASE("A closed maze of hairlines has no marks, at any slant") {
    const DrawnMaze maze(21, 1, GENERATE(5, 9), 25);
    const double slant = GENERATE(0.0, 0.05, 0.2);
    Colours askew(maze.picture.size, white);
    const Point middle = Box::of(askew.size).centre();
    for_each_in(Box::of(askew.size), [&](Point p) {
        const Point q = p + Point{static_cast<int>(std::lround((middle.y - p.y) * slant)),
                                  static_cast<int>(std::lround((p.x - middle.x) * slant))};
        if (maze.picture.at(q) == black) askew[p] = black;
    });
    CAPTURE(maze.corridor, slant);
    const Sight sight = look_at(askew);
    CHECK(sight.finding == Finding::ends_unknown);
    CHECK(sight.marks.empty());
}

TEST_CASE("One given end replaces the nearer of those that were found") {
    DrawnMaze maze = small_maze();
    maze.open_gaps();
    const Sight sight = look_at(maze.picture, {.start = maze.centre_of({11, 11})});
    CHECK(sight.finding == Finding::route);
    CHECK(is_near(sight.goal, maze.centre_of({1, 0})));
}

TEST_CASE("A route does not slip round a maze that is blocked, even inside a frame") {
    DrawnMaze maze = small_maze();
    maze.open_gaps();
    maze.fill({maze.edge_of(0), maze.edge_of(6), maze.edge_of(15), maze.edge_of(7)}, black);
    const Corrections ends{.start = maze.centre_of({1, 0}), .goal = maze.centre_of({13, 14})};
    CHECK(look_at(maze.picture, ends).finding == Finding::no_way_seen);

    const Box frame = Box::of(maze.picture.size).grown(-22);
    for_each_in(frame, [&](Point p) {
        if (Box::around(p, 2).within(frame) != Box::around(p, 2)) maze.picture[p] = black;
    });
    CHECK(look_at(maze.picture, ends).finding == Finding::no_way_seen);
}

TEST_CASE("A pale wall or a crack is no short cut, but a wall that is brushed out is") {
    DrawnMaze maze = small_maze();
    maze.open_gaps();
    const double length = length_of(look_at(maze.picture).route);
    const Point tile = best_short_cut(maze);
    const Point middle = maze.centre_of(tile);

    SECTION("pale") {
        maze.fill(maze.box_of(tile), 0xFFC0C0C0);
        Sight sight = look_at(maze.picture);
        CHECK(sight.finding == Finding::route);
        CHECK(length_of(sight.route) == Approx(length));
        sight.setting.threshold = 0.5;
        CHECK(length_of(look_at(maze.picture, {.setting = sight.setting}).route) < length - 16);
    }
    SECTION("cracked") {
        maze.fill(Box::around(middle, 2), white);
        CHECK(length_of(look_at(maze.picture).route) == Approx(length).margin(8));
    }
    SECTION("brushed") {
        Corrections brushed{.strokes = {{middle, middle, 6, false}}};
        CHECK(length_of(look_at(maze.picture, brushed).route) < length - 16);
        brushed.strokes.push_back(
            {maze.box_of(tile).corner(), maze.box_of(tile + Point{1, 1}).corner(), 1, true});
        CHECK(length_of(look_at(maze.picture, brushed).route) == Approx(length).margin(8));
    }
}

TEST_CASE("Pale ink bars a route if it lies right across, and is not there at every step") {
    constexpr std::uint32_t pale = 0xFFA0A0A0;
    DrawnMaze maze(15, 4, 14, 40);
    maze.open_gaps();
    const Point tile = best_short_cut(maze);
    const auto is_barred = [&] {
        const Sight sight = look_at(maze.picture, {.setting = Setting{.threshold = 0.6}});
        REQUIRE(sight.finding == Finding::route);
        return crosses_pale_wall(sight, Ink(maze.picture, false, 0, Progress::unwatched()));
    };
    maze.fill(maze.box_of(tile), white);
    maze.fill(Box::around(maze.centre_of(tile), 1), pale);
    CHECK(!is_barred());
    maze.fill(maze.box_of(tile), pale);
    CHECK(is_barred());
    for_each_in(Box::of(maze.grid.size()), [&](Point p) {
        if (maze.grid.is_floor(p) && (p.x + p.y) % 2 == 1) maze.fill(maze.box_of(p), pale);
    });
    CHECK(!is_barred());
}

TEST_CASE("Ink across the route is doubted only where there is a way round it") {
    DrawnMaze maze(15, 4, 14, 40);
    maze.open_gaps();
    const std::vector<Point> route = pixels_along(look_at(maze.picture).route);
    const auto is_doubted = [&] {
        const Sight sight = look_at(maze.picture, {.setting = Setting{}});
        REQUIRE(sight.is_sure());
        return may_be_short_cut(sight, Ink(maze.picture, false, 0, Progress::unwatched()));
    };
    constexpr std::uint32_t faint = 0xFFD0D0D0;
    for_each_in(Box::around(route[route.size() / 2], 8), [&](Point p) {
        if (maze.picture[p] == white) maze.picture[p] = faint;
    });
    CHECK(!is_doubted());
    maze.fill(maze.box_of(best_short_cut(maze)), faint);
    CHECK(is_doubted());
}

TEST_CASE("The negative of a closed maze has a ring road, and the maze has none") {
    const DrawnMaze maze(15, 9, 9, 0);
    Colours framed({maze.picture.size.width + 20, maze.picture.size.height + 20}, white);
    for_each_in(Box::of(maze.picture.size), [&](Point p) {
        framed[p + Point{10, 10}] = maze.picture[p];
    });
    CHECK(!has_ring_road(look_at(framed, {.light_walls = false})));
    CHECK(has_ring_road(look_at(framed, {.light_walls = true})));
}

TEST_CASE("Smudges are no marks, and a word by a gap is no wall") {
    DrawnMaze maze = small_maze();
    maze.open_gaps();
    SECTION("smudges") {
        for (const Point tile : {Point{3, 3}, Point{11, 9}})
            maze.fill(maze.box_of(tile).grown(-4), 0xFFC4C4C4);
    }
    SECTION("a word") {
        const Point corner = maze.centre_of({1, 0}) - Point{22, 26};
        maze.fill({corner.x, corner.y + 10, corner.x + 45, corner.y + 12}, black);
        for (int x = corner.x; x < corner.x + 45; x += 4)
            maze.fill({x, corner.y, x + 1, corner.y + 12}, black);
    }
    const Sight sight = look_at(maze.picture);
    CHECK(sight.finding == Finding::route);
    CHECK(sight.ends_from == EndsFrom::gaps);
    CHECK(is_near(sight.start, maze.centre_of({1, 0})));
}

TEST_CASE("A knot in a wall is no way through") {
    DrawnMaze maze = small_maze();
    maze.open_gaps();
    const Corrections ends{.start = maze.centre_of({1, 1}), .goal = maze.centre_of({13, 13})};
    const double length = length_of(look_at(maze.picture, ends).route);
    maze.fill(Box::around(maze.centre_of(best_short_cut(maze)), 4), black);
    const Sight sight = look_at(maze.picture, ends);
    CHECK((sight.finding != Finding::route || length_of(sight.route) > length - 16));
}

TEST_CASE("A crop picks one of two mazes, and the route stays in the picture's pixels") {
    DrawnMaze maze = small_maze();
    maze.open_gaps();
    const int width = maze.picture.size.width;
    const int height = maze.picture.size.height;
    Colours both({2 * width, height});
    for_each_in(Box::of(both.size), [&](Point p) { both[p] = maze.picture[{p.x % width, p.y}]; });
    const Sight sight = look_at(both, {.crop = Box{width, -10, 5 * width, height}});
    CHECK(sight.finding == Finding::route);
    CHECK(is_near(sight.route.at(0), maze.centre_of({1, 0}) + Point{width, 0}));
    CHECK(look_at(both, {.crop = Box{9, 9, 9, 50}}).finding == Finding::no_maze);
}

TEST_CASE("Walls of any width are read, dark or light, with a margin or none") {
    const auto [wall, corridor] = GENERATE(std::pair(1, 1), std::pair(1, 5), std::pair(9, 9));
    const int margin = GENERATE(0, 10);
    const bool is_negative = GENERATE(false, true);
    CAPTURE(wall, corridor, margin, is_negative);
    DrawnMaze maze(15, wall, corridor, margin);
    maze.open_gaps();
    for (std::uint32_t& colour : maze.picture.values) colour ^= is_negative ? 0xFFFFFF : 0;
    const Sight sight = look_at(maze.picture);
    CHECK(sight.finding == Finding::route);
    CHECK(sight.setting.light_walls == is_negative);
    CHECK(is_near(sight.start, maze.centre_of({1, 0})));
}

TEST_CASE("Marks come off and leave every pixel of wall, down to a pixel a tile") {
    const auto [wall, corridor] = GENERATE(std::pair(1, 1), std::pair(2, 2), std::pair(1, 9),
                                           std::pair(2, 30), std::pair(20, 20));
    CAPTURE(wall, corridor);
    DrawnMaze maze(15, wall, corridor, 0);
    const Mask walls = where(maze.picture, [](std::uint32_t colour) { return colour == black; });
    for (std::uint32_t& colour : maze.picture.values) colour = colour == white ? 0 : colour;
    maze.fill(maze.box_of({1, 1}), red);
    maze.fill(maze.box_of({7, 11}), green);
    CHECK((look_at(maze.picture, {.setting = Setting()}).walls.values == walls.values));
    const std::vector<Mark> ends = pair_of(marks_in(maze.picture));
    REQUIRE(ends.size() == 2);
    CHECK(ends[0].centre == maze.centre_of({7, 11}));
    CHECK(ends[1].centre == maze.centre_of({1, 1}));
}

TEST_CASE("Blank paper, noise, ruled paper and an empty box hold no maze") {
    Colours picture({160, 120}, white);
    Random random(1);
    const int kind = GENERATE(0, 1, 2, 3);
    CAPTURE(kind);
    for_each_in(Box::of(picture.size).grown(-10), [&](Point p) {
        if (kind == 1) picture[p] = black | random.below(1 << 24);
        if (kind == 2 && (p.x % 11 == 10 || p.y % 11 == 10)) picture[p] = black;
        if (kind == 3 && (p.x % 139 == 10 || p.y % 99 == 10)) picture[p] = black;
    });
    CHECK(look_at(picture).finding == Finding::no_maze);
    CHECK(look_at(Colours()).finding == Finding::no_maze);
}

TEST_CASE("Looking shows progress and can be cancelled") {
    Progress progress;
    look_at(small_maze().picture, {}, progress);
    CHECK(progress.fraction() > 0);
    progress.cancel();
    CHECK_THROWS_AS(look_at(small_maze().picture, {}, progress), Cancelled);
    CHECK_THROWS_AS(marks_in(small_maze().picture, false, progress), Cancelled);
}

}  // namespace
}  // namespace warren::vision
