#include <catch2/catch.hpp>

#include "maze_reading.hpp"
#include "warren/base/strings.hpp"

namespace warren::testing {
namespace {

const std::string two_rooms = "1111111\n1000001\n1011101\n1000101\n1111111\n";
const std::string two_rooms_with_ends = "#######/#....S#/#.###.#/#..G#.#/#######";

std::string room_with(const std::string& start, const std::string& goal) {
    return "#,#,#,#,#\n#," + goal + ",.,.,#\n#,.,.," + start + ",#\n#,#,#,#,#\n";
}

}  // namespace

TEST_CASE("Ends that the text states are used, whichever way they count") {
    for (const std::string lines :
         {"start: (1, 5)\nend: (3, 3)\n", "Start 5,1  Goal 3,3\n", "入口：(1,5)\n出口：(3,3)\n",
          "START_POS = new Point(5, 1);\nexit = [3, 3]\n", "source: x=5, y=1\ntarget: x=3, y=3\n",
          "int start[2] = {1, 5}, end[2] = {3, 3};\n", "start: (2, 6)\nend: (4, 4)\n",
          "start_row = 1\nstart_col = 5\nend_row = 3\nend_col = 3\n",
          "int startX = 5, startY = 1, endX = 3, endY = 3;\n", "5 7 1 5 3 3\n"}) {
        INFO(lines);
        CHECK(read_as(lines + two_rooms) == two_rooms_with_ends);
        CHECK(read_as(two_rooms + lines) == two_rooms_with_ends);
    }
    CHECK(read_as("5 7\n1 5\n3 3\n" + two_rooms) == two_rooms_with_ends);
    CHECK(read_as("7 5\n5 1\n3 3\n" + two_rooms) == two_rooms_with_ends);
    CHECK(read_as("+--+--+--+\n|        |\n+--+--+--+\nstart: 0,2\ngoal: 0,1") ==
          "#######/#..G.S#/#######");
    CHECK(read_maze_text("5 7\n1 5\n3 3\n" + two_rooms)->notes.empty());
}

TEST_CASE("Stated ends that fit in two ways, or in none, are asked about") {
    const std::string either = "start: 1,3\nend: 3,3\n" + two_rooms;
    CHECK(read_as(either).ends_with("Say which are meant. (3,1) (3,3) (1,3) (3,3)"));
    CHECK(read_as(either, {.start = Point{1, 3}}) == "#######/#.....#/#.###.#/#S.G#.#/#######");
    CHECK(read_as("start: 9,9\n" + two_rooms).ends_with("another wall. (1,1) (5,3)"));
    CHECK(read_as("// start 2, 3 is the goal\n" + two_rooms) == read_as(two_rooms));
    CHECK(read_as("start: 9,9\n" + room_with("S", "G")) == "#####/#G..#/#..S#/#####");
}

TEST_CASE("Two symbols that each stand once are the ends") {
    for (const auto& [start, goal] : {std::pair("m", "e"),
                                      {"R", "C"},
                                      {"S", "D"},
                                      {"200", "201"},
                                      {"@", "$"},
                                      {"5", "9"},
                                      {"S", "*"},
                                      {"o", "*"},
                                      {"E", "X"}}) {
        CHECK(read_as(room_with(start, goal)) == "#####/#G..#/#..S#/#####");
    }
    CHECK(read_as("+---+---+\n| c   m |\n+---+---+\n") == "#####/#G.S#/#####");
    CHECK(read_as("######\n#S*G.#\n#...G#\n######") == "######/#S.G.#/#...G#/######");
}

TEST_CASE("What stands many times is no goal beside what stands once") {
    const std::string gold = "######\n#SG.G#\n#G..E#\n######\n";
    CHECK(read_as(gold).starts_with("Line 2: \"G\""));
    CHECK(read_as(gold, {.wall = "#"}) == "######/#S...#/#...G#/######");
    CHECK(read_as(gold, {.wall = "#", .goal = "G"}) == "######/#SG.G#/#G...#/######");
}

TEST_CASE("A path that is drawn in the usual symbol for a wall is asked about") {
    CHECK(read_as("o###oo\nm#o#oo\nooo##k\nooo#oo\n").ends_with("[o] [#]"));
    CHECK(read_as("o###oo\nm#o#oo\nooo##k\nooo#oo\n", {.wall = "o"}) ==
          "#...##/S.#.##/###..G/###.##");
    CHECK(read_as("01000\n01111\n00001\n01111\n01000\n").ends_with("[1] [0]"));
}

TEST_CASE("Blanks outside the frame are no end, and typed ones are no padding") {
    const ReadResult opened = read_maze_text("# ######\n#     # \n# ### # \n### ### \n");
    CHECK(sketch(opened) == "#S######/#.....#./#.###.#./###G###.");
    CHECK((opened && opened->notes.empty()));
}

TEST_CASE("An answer is taken as typed") {
    const std::string three = "######\n#m..k#\n#..z.#\n######\n";
    CHECK(read_maze_text(three).error().lone_symbols == std::vector<std::string>{"m", "k", "z"});
    CHECK(read_as(three, {.wall = "#", .start = "z", .goal = "m"}) ==
          "######/#G...#/#..S.#/######");
    CHECK(read_as(room_with("m", "e"), {.start = "e"}) == "#####/#S..#/#..G#/#####");
    CHECK(read_as(room_with("m", "e"), {.start = "q"}).starts_with("\"q\" was named as an end"));
    CHECK(
        read_as(two_rooms, {.goal = PicturePoint{{1, 1}}}).starts_with("An end was given in pix"));
    CHECK(read_as("44444\n41014\n41114\n44444\n", {.wall = "04"}) == "#####/#S#.#/#..G#/#####");
}

TEST_CASE("A symbol that stands once is never passed over in silence") {
    const std::string exits = "#E###E#\n#.....#\n#..^..#\n#######\n";
    CHECK(read_maze_text(exits).error().lone_symbols == std::vector<std::string>{"^"});
    CHECK(read_maze_text(exits, {.wall = "#"})->notes.size() == 1);
    CHECK(read_as(exits, {.start = "^"}) == "#G###G#/#.....#/#..S..#/#######");
}

TEST_CASE("Empty columns before a table make no difference") {
    for (const std::string& table : {room_with("S", "E"), std::string("9,5,3\n10,9,6\n14,12,7\n"),
                                     std::string("x,x,x,x\nx,,,x\nx,x,,x\n")}) {
        std::string moved;
        for (const std::string_view line : split(table, '\n'))
            moved += ",," + std::string(line) + '\n';
        CHECK(read_as(moved) == read_as(table));
    }
}

}  // namespace warren::testing
