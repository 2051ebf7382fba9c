#include <catch2/catch.hpp>

#include "maze_reading.hpp"
#include "support/memory_files.hpp"
#include "support/shared_mazes.hpp"

namespace warren::testing {
namespace {

/// A text, and its sketch or how its error begins.
using Readings = std::initializer_list<std::pair<std::string, std::string>>;

void check_readings(Readings readings) {
    for (const auto& [text, expected] : readings) {
        INFO(text);
        const bool is_sketch = expected.find('/') != std::string::npos;
        CHECK(read_as(text).substr(0, is_sketch ? std::string::npos : expected.size()) == expected);
    }
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

const std::string garden = "#######/#S#...#/#.#.#.#/#...#G#/#######";

struct Typing {
    std::string wall = "1";
    std::string floor = "0";
    std::string separator;
    std::string before;
    std::string after = "\n";
    std::string start = floor;
    std::string goal = floor;
};

std::string typed(const Typing& style) {
    std::string text;
    for (const std::string_view row : split(garden, '/')) {
        text += style.before;
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (x > 0) text += style.separator;
            text += row[x] == '#'   ? style.wall
                    : row[x] == 'S' ? style.start
                    : row[x] == 'G' ? style.goal
                                    : style.floor;
        }
        text += style.after;
    }
    return text;
}

std::vector<std::string> plain_gardens() {
    std::vector<std::string> texts;
    for (const char* separator : {"", " ", ",", ";", "\t", ", ", "   ", "，"}) {
        texts.push_back(typed({"1", "0", separator}));
        texts.push_back(typed({"0", "1", separator}));
        texts.push_back(typed({"1", "0", separator, "", "\n", "2", "3"}));
        texts.push_back(typed({"#", ".", separator, "", "\n", "s", "e"}));
        texts.push_back(typed({"#", " ", separator, "", "\n", "A", "B"}));
    }
    for (const char* wall : {"*", "%", "@", "X", "█", "■", "⬛", "🧱", "W", "墙", "0", "1", "+"}) {
        texts.push_back(typed({wall, " "}));
        texts.push_back(typed({wall, "."}));
    }
    return texts;
}

std::string with_line_numbers(const std::string& text, int number, std::string_view after) {
    std::string numbered;
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty()) continue;
        numbered += (number < 10 ? " " : "") + std::to_string(number) + std::string(after);
        numbered += std::string(line) + '\n';
        ++number;
    }
    return numbered;
}

/// The ways that any text file comes.
std::vector<std::string> as_people_save(const std::string& text) {
    return {replaced(text, "\n", "\r\n"),
            replaced(text, "\n", "\r"),
            replaced(text, "\n", "\r\r\n"),
            replaced(text, "\n", "  \n"),
            "    " + replaced(text, "\n", "\n    "),
            "\xEF\xBB\xBF" + text,
            "\n\n" + text + "\n\n\n",
            text.substr(0, text.find_last_not_of("\r\n") + 1),
            "Maze 1\n" + text,
            "My maze (level 2)\n=================\n\n" + text,
            "# Bob's maze\n#\n" + text,
            "// 1 is wall\n" + text,
            "迷宫地图\n" + text,
            "\xEF\xBF\xBD\xEF\xBF\xBD\xEF\xBF\xBD 1\n" + text,
            "```\n" + text + "\n```\n",
            text + "\n\nFind the way from the start to the exit.\nYou can't cross \"walls\".\n"};
}

}  // namespace

TEST_CASE("Public text files open with their known size, ends and route", "[.][shared]") {
    for (const SharedMaze& maze : shared_mazes(false)) {
        const ReadResult clean = read_maze_text(MemoryFiles::decoded(maze.bytes));
        check_as_expected(maze, clean);
        if (maze.bytes.size() > 4000) continue;
        for (const std::string& text : as_people_save(MemoryFiles::decoded(maze.bytes))) {
            INFO(maze.path << '\n' << text.substr(0, 200));
            CHECK(read_as(text) == sketch(clean));
        }
    }
}

TEST_CASE("A grid reads alike in any symbols, however it is saved") {
    for (const std::string& clean : plain_gardens()) {
        std::vector<std::string> texts = as_people_save(clean);
        for (const char* header : {"", "7 5\n", "5,7\n", "5\n7\n", "7x5\n", "5 7\n1 1\n3 5\n"}) {
            texts.push_back(header + clean);
        }
        texts.push_back(with_line_numbers(clean, 1, ": "));
        texts.push_back(with_line_numbers(clean, 8, "\t"));
        texts.push_back(clean + '\n' + clean);
        texts.push_back(clean + "Maze 2\n" + clean);
        for (const std::string& text : texts) check_readings({{text, garden}});
    }
}

TEST_CASE("Spreadsheets' habits") {
    const std::string csv = typed({"1", "0", ","});
    check_readings({{typed({"1", "0", ",", "", ",\n"}), garden},
                    {",,,,,,,,\n" + typed({"1", "0", ",", ",", ",\n"}) + ",,,,,,,,\n", garden},
                    {"sep=;\n" + typed({"1", "0", ";"}), garden},
                    {"My maze,,,,,,\n5,7,,,,,\n" + csv, garden},
                    {"A,B,C,D,E,F,G\n" + csv, garden},
                    {"V1,V2,V3,V4,V5,V6,V7\n" + csv, garden},
                    {",0,1,2,3,4,5,6\n" + with_line_numbers(csv, 0, ","), garden},
                    {with_line_numbers(csv, 0, ".0,"), garden},
                    {typed({"\"1\"", "\"0\"", ","}), garden},
                    {typed({"1", "0", ",", "\"", "\"\n"}), garden},
                    {typed({"1", "", ","}), garden},
                    {typed({"x", "", "\t"}), garden},
                    {typed({"TRUE", "FALSE", ","}), garden},
                    {typed({"1.0", "0.0", ","}), garden},
                    {typed({"#", ".", "", "", ",,,\n"}), garden},
                    {typed({"1", "0", " | ", "| ", " |\n"}), garden}});
}

TEST_CASE("Arrays pasted from programs") {
    const std::string braces = typed({"1", "0", ", ", "    {", "},\n"});
    const std::string strings = typed({"#", " ", "", "  \"", "\",\n"});
    const std::string hashes = typed({"#", " "});
    check_readings({
        {"int maze[5][7] = {\n" + braces + "};\n", garden},
        {"#include <stdio.h>\n#define N 7\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n"
         "/* 1 = wall */\nint m[5][N] = {\n" +
             braces + "};\nint main() { return m[1][1]; }\n",
         garden},
        {"int[][] m = {\n" + typed({"1", "0", ",", "{", "}, // row (1,1)\n"}) + "};", garden},
        {"int m[35] = {" + typed({"1", "0", ",", "", ",\n"}) + "};", garden},
        {"m = [  # it's (5, 7)\n" + typed({"1", "0", ", ", "[", "],  # (0, 1)\n"}) +
             "]\ns = (1, 1)\n",
         garden},
        {"m = (" + typed({"True", "False", ", ", "(", "),\n"}) + ")", garden},
        {"array([" + typed({"1", "0", ", ", "[", "],\n       "}) + "], dtype=int8)", garden},
        {"[" + typed({"1.", "0.", " ", "[", "]\n "}) + "]", garden},
        {typed({"1.000000000000000000e+00", "0.000000000000000000e+00", " "}), garden},
        {R"({"width":7,"start":[1,1],"maze":[)" + typed({"1", "0", ",", "[", "],"}) + "]}", garden},
        {"[\n" + typed({"1", "0", ",\n    ", "  [\n    ", "\n  ],\n"}) + "]", garden},
        {"M = [" + typed({"1", "0", " ", "", "; "}) + "];", garden},
        {"char m[5][8] = {\n" + strings + "};", garden},
        {"m = [" + typed({"1", "0", "", "'", "', "}) + "]", garden},
        {"m = [\n" + typed({"#", " ", "", "list(\"", "\"),\n"}) + "]", garden},
        {"String m =\n" + typed({"#", " ", "", "\"", "\\n\" +\n"}), garden},
        {"m = [\n" + typed({"'#'", "' '", ", ", "[", "],\n", "'S'", "'E'"}) + "]", garden},
        {"m = \"\"\"" + hashes.substr(0, hashes.size() - 1) + "\"\"\"\n", garden},
        {typed({"1", "0", " ", "", " # a row\n"}), garden},
        {typed({"-1", "0", " "}), garden},
        {"int m[5][7] = {\n" + typed({"WALL", "PATH", ", ", "{", "},\n"}) + "};", garden},
    });
}

TEST_CASE("Chinese keyboards and consoles") {
    check_readings(
        {{typed({"１", "０", "，", "｛", "｝，\n"}), garden},
         {typed({"1", "0", "、"}), garden},
         {typed({"＃", "　", "", "", "\n", "Ｓ", "Ｅ"}), garden},
         {typed({"■", "□", "", "", "\n", "起", "终"}), garden},
         {typed({"■", "  "}), garden},
         {typed({"⬛\xEF\xB8\x8F", "⬜\xEF\xB8\x8F", "", "", "\n", "🚩", "🏁"}), garden},
         {typed({"\xEF\xBF\xBD\xEF\xBF\xBD", "  "}), "Line 1: The maze has characters"}});
}

TEST_CASE("Thin walls") {
    const std::string drawn = "+--+--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+--+\n";
    for (const std::string& text : as_people_save(drawn)) check_readings({{text, garden}});
    check_readings({
        {replaced(drawn, "+", "o"), garden},
        {with_line_numbers(drawn, 1, " "), garden},
        {drawn + drawn, garden},
        {"+--+--+\nS  |  |\n|     |\n+--+--+\n", "#####/S.#G#/#####"},
        {".--.--.--.\n|  |     |\n:  :  :  :\n|     |  |\n:--:--:--:\n", garden},
        {"+-+-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+-+", garden},
        {"┌───┬───────┐\n│   │       │\n│   ╵   ╷   │\n│       │   │\n└───────┴───┘", garden},
        {" --- --- ---\n|   |       |\n\n|       |   |\n --- --- ---\n", garden},
        {"2 2\n - -\n|. F|\n -  \n|S .|\n - -\n", "#####/#..G#/###.#/#S..#/#####"},
        {" _ _ _\n| |   |\n|_ _|_|\n", garden},
        {"+---+---+\n| g | s |\n+   + * +\n| *   * |\n+---+---+", "#####/#G#S#/#.#.#/#...#/#####"},
        {"+  +--+\n|     |\n+--+  +\n|\n+--+--+", "#S###/#...#/###.#/#...G/#####"},
        {"+--+--+\n|     |\n+--+  +\n  S  G\n+--+  +\n|     |\n+--+--+",
         "#####/#...#/###.#/.S.G./###.#/#...#/#####"},
        {"+-+-+-+\n|     |\n+ + + +\n\n+ +-+-+\n|     |\n+-+-+-+",
         "#######/#.....#/#.#.#.#/S.....G/#.#####/#.....#/#######"},
        {drawn + "\n" + drawn, garden},
        {"┌─┬───┐\n│ │   │\n│ ╵ ╷ │\n│   │ │\n└───┴─┘\n\nMade by a depth-first search", garden},
        {drawn + "Maze B\n" + drawn, garden},
        {"+--+--+\n|   | |\n+  +  +\n|     |\n+--+--+", "Line 2: The walls on this line"},
        {"+--+--+\n|  |  |\n+  +  +\n|     |\n", "Line 4: The drawing ends"},
    });
}

TEST_CASE("Cell lists and Moving AI maps") {
    const std::string mms = "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 0 0 1\n2 0 0 1 1 1\n";
    const std::string pyamaze =
        "  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",1,0,0,1\n"
        "\"(2, 2)\",0,1,1,0\n\"(1, 3)\",0,1,0,1\n";
    const std::string octile = "type octile\nheight 2\nwidth 4\nmap\n";
    check_readings({
        {mms + "2 1 1 1 0 0\n", garden},
        {pyamaze + "\"(2, 3)\",0,0,1,0\n", garden},
        {pyamaze + "\"(2, 3)\",0,0,1,0\n(2, 3),(1, 1)\n", garden},
        {pyamaze + "\"(2, 3)\",0,0,1,0\n\"(1, 4)\",0", "Line 8: A cell takes"},
        {pyamaze + "\"(2， 3)\",0.0,０,1.0,0\n", garden},
        {"cell,E,W,N,S,cost\n", "A pyamaze list has the column"},
        {pyamaze, "Cell (2, 3) is missing"},
        {pyamaze + "\"(2, 3)\",0,0,1\n", "Line 7: A cell takes"},
        {pyamaze + "\"(2, 2)\",0,0,1,0\n", "Line 7: This cell is listed twice"},
        {pyamaze + "\"(2, 3)\",0,1,1,0\n", "Line 7: This cell and its neighbour"},
        {pyamaze + "\"(8001, 3)\",0,0,1,0\n", "The maze is larger"},
        {octile + ".@GT\nS.W.\n", "S#.#/..#G"},
        {octile + ".@GT\n", "The header promises 2 rows"},
        {octile + ".@GT\n...\n", "Line 6: This row has 3 tiles"},
        {octile + ".@GT\n..?.\n", "Line 6: \"?\" is not a terrain"},
        {"type octile\nheight 16002\nwidth 4\nmap\n", "The maze is larger"},
    });
}

TEST_CASE("Numbers whose bits are a cell's walls") {
    const std::string maze = "#######/#S....#/#.###.#/#.#...#/#.#.###/#.#..G#/#######";
    check_readings({
        {"953\nA96\nEC7\n", maze},
        {"3 3\n9 5 3\n10 9 6\n14 12 7\n", maze},
        {"\"9\",\"5\",\"3\"\n10.0,9.0,6.0\n1.4E+01，12，７\n", maze},
        {"6,10,12\n5,6,9\n1,3,8\n", maze},
        {"int m[] = {0x0E, 0x0A, 0x09,\n0x0C, 0x09, 0x05,\n0x07, 0x06, 0x03\n};", maze},
        {"953\nA96\nEC7\n\n2,0\n0,1\nWWS\n",
         "#######/#....S#/#.###.#/#G#...#/#.#.###/#.#...#/#######"},
        {"953\nA96\nEC7\n\n0,2\n1,0\nWWS\n", maze},
        {"91553B\nA8D3AA\n2C7E4F\n", "Line 2: The numbers seem to give"},
    });
}

TEST_CASE("Start and goal follow the first rule that fits") {
    check_readings({
        {"%%%%%\n%. P%\n%o%G%\n%.  %\n%%%%%", "#####/#G.S#/#.#.#/#G..#/#####"},
        {"%%%%%\n%.PO%\n%%%%%", "#####/#GS.#/#####"},
        {"#####\n#E.E#\n#.S.#\n#####", "#####/#G.G#/#.S.#/#####"},
        {"#..##\n#...#\n#....\n#....\n#####", "#S.##/#...#/#...G/#...G/#####"},
        {"#####\n#...#\n#....\n#####", "#####/#S..#/#...G/#####"},
        {"#.###\n#...#\n#...#\n#####", "#G###/#...#/#..S#/#####"},
        {"#.###\n#..S#\n#...#\n#####", "#G###/#..S#/#...#/#####"},
        {"#####\n#G..#\n#...#\n#####", "#####/#G..#/#..S#/#####"},
        {"#####\n#..F#\n....#\n#####", "#####/#..G#/S...#/#####"},
        {"%%%%%%\n%P-.%%\n%%%%-%\n%%%%%%", "######/#S.G##/####.#/######"},
        {"3 4\n0 0 1 1\n1 0 0 0\n1 0 1 0\n1 1 3 4", "S.##/#.../#.#G"},
        {"#####\n#S  #\n     \n#  G#\n#####", "#####/#S..#/...../#..G#/#####"},
        {"0 0 0 0\n0 0 1 1\n0 0 0 0", "S.../..##/...G"},
        {"S X _ X\n_ _ _ X\n_ X G X", "S#.#/...#/.#G#"},
        {"#######\n#.....#\n#.....#\n####GSG", "#######/#.....#/#.....#/####GSG"},
        {"0000000\n0244430\n0000000\n0100000\n0000010", "......./.S...G./......./.#...../.....#."},
        {"....\n.S.G\n....", "..../.S.G/...."},
        {"#####\n#S#G#\n#####", "#####/#S#G#/#####"},
        {"#####\n#S*.#\n#.**#\n#..E#\n#####", "#####/#S..#/#...#/#..G#/#####"},
    });
}

TEST_CASE("The player moves start and goal") {
    const std::string text = typed({});
    CHECK(read_as(text, {.start = Point{5, 3}}) == "#######/#G#...#/#.#.#.#/#...#S#/#######");
    CHECK(read_as(text, {.goal = Point{6, 1}}) == "#######/#S#...G/#.#.#.#/#...#.#/#######");
    CHECK(read_as(text, {.goal = Point{2, 1}}).starts_with("The goal at 2,1 is in a wall"));
    CHECK(read_as(text, {.start = Point{7, 0}}).starts_with("The start at 7,0 is outside"));

    Map map = read_maze_text(text)->map;
    CHECK(!place_endpoints(map, Point{0, 1}, Point{2, 1}));
    CHECK(sketch(map) == garden);
}

TEST_CASE("What the file leaves open is asked, and the answer settles it") {
    const std::string inverted = "1 0 0 0\n1 1 1 0\n0 0 1 1\n0 0 0 1\n";
    CHECK(read_as(inverted).ends_with("Say which is wall. [1] [0]"));
    CHECK(read_as(inverted, {.wall = "0"}) == "S###/...#/##.G/###G");

    const std::string trees = "#####\n#S.Y#\n#Y..#\n#..E#\n#####\n";
    CHECK(read_as(trees).starts_with("Line 2: \"Y\", tile 4 of this row"));
    CHECK(read_as(trees).ends_with("[#] [#Y] [.] [Y]"));
    CHECK(read_as(trees, {.wall = "#"}) == "#####/#S..#/#...#/#..G#/#####");
    CHECK(read_as(trees, {.wall = "#y"}) == "#####/#S.##/##..#/#..G#/#####");
    CHECK(read_as(trees, {.wall = "1"}).starts_with("\"1\" was named as the wall"));
}

TEST_CASE("A wall cannot be named for a kind of file that leaves no choice") {
    for (const char* text : {"Warren map 1\n#SG#\n", "+--+--+\n|     |\n+--+--+\n",
                             "type octile\nheight 1\nwidth 2\nmap\n..\n"}) {
        CHECK(read_as(text, {.wall = "#"}).ends_with("leaves no choice of wall."));
    }
}

TEST_CASE("Damage is reported with its line") {
    check_readings({
        {"11111\n10001\n1001\n11111\n", "Line 3: This row has 4 tiles, but the others have 5."},
        {"1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1", "Line 4: This row has 3 tiles"},
        {"1111\n10001\n10001\n11111\n", "Line 1: This row has 4 tiles"},
        {"1,1,1,1\n1,0,,1\n1,0,0,1\n1,1,1,1\n", "Line 2: Tile 3 of this row is blank"},
        {"1,1,1,1\n1,0,0.5,1\n1,0,0,1\n1,1,1,1\n", "Line 2: Tile 3 of this row is neither"},
        {"11111\n10701\n10001\n11111\n", "Line 2: \"7\", tile 3"},
        {"##?##\n#...#\n#...#\n#####\n", "Line 1: \"?\", tile 3"},
        {"######\n#....#\n#oops#\n#....#\n######\n", "Line 3: \"o\", tile 2"},
        {"######\n#....#\n#....#\n######  <- exit\n", "Line 4: \"<\""},
        {"######\n#\t#\n#    #\n######\n", "Line 2: A tab"},
        {"#####\n#S..#\n#S.E#\n#####\n", "Line 3: There is a second start"},
        {"6 4\n1 1 1 1\n1 0 0 1\n1 0 0 1\n", "Line 1: The header promises 6 rows"},
        {"0 1 0\n0 0 0\n1 1 0\n\n0 0 1\n1 0 1\n", "Line 4: The rows stop here"},
        {"#####\n#...#\n\n#.#.#\n#####\n", "#####/#S..#/#.#G#/#####"},
        {"0 1 0\n\n0 0 0\n1 1 0\n", "S#./.../##G"},
        {"444444\n421104\n410104\n410113\n444444\n", "Line 1: \"4\", tile 1"},
        {"SFFF\nFHFH\nFFFH\nHFFG\n", "Line 1: The grid that begins here has no frame"},
        {"1011\n1110\n0101\n1111\n", "The grid has no frame"},
        {"10111\n10001\n11111\n10001\n11101\n", "#S###/#...#/#####/#...#/###G#"},
        {"####\n####\n####\n", "The maze is all wall"},
        {" \n\n", "It is empty"},
        {"Dear Bob,\nthe maze is in the other file.\nYours, Alice\n", "No maze was found"},
        {"name,age\nAnn,31\nBob,27\n", "No maze was found"},
        {std::string("#\0#\0#\0\n\0", 8), "It is neither a picture nor"},
        {"5 5\n2 3\n1 2\n2 1\n3 2", "It is a list of numbers"},
        {"PK\x03\x04", "It is a workbook"},
    });
}

TEST_CASE("The summary says how the file was read") {
    const auto summary = [](const std::string& text, Language language) {
        return read_maze_text(text)->summary.in(language);
    };
    CHECK(summary("5 7\n1 1\n" + typed({"0", "1"}), Language::english) ==
          "Digit grid, 7×5 tiles, wall: 0; start: first open tile; goal: last open tile. "
          "The numbers on line 2 were not used.");
    CHECK(summary(typed({"#", ".", "", "", "\n", "S", "E"}), Language::chinese) ==
          "字符网格，7×5 格，墙：#；起点：标记“S”；终点：标记“E”。");
}

TEST_CASE("Text is read up to the size limit and no further") {
    const auto corridor = [](std::size_t length) {
        const std::string wall(length, '#');
        return wall + "\n#" + std::string(length - 2, '.') + "#\n" + wall + '\n';
    };
    CHECK(read_maze_text(corridor(max_side))->map.grid.size() == Size{max_side, 3});
    CHECK(read_as(corridor(max_side + 1)).starts_with("The maze is larger than the limit"));

    std::string tall;
    for (int y = 0; y <= max_side; ++y) tall += "#.#\n";
    CHECK(read_as(tall).starts_with("The maze is larger than the limit"));
}

}  // namespace warren::testing
