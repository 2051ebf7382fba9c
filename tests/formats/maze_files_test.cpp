#include <catch2/catch.hpp>

#include "maze_reading.hpp"
#include "support/every_game.hpp"
#include "support/memory_files.hpp"
#include "support/soak.hpp"
#include "warren/formats/load_game.hpp"
#include "warren/formats/map_file.hpp"
#include "warren/formats/maze_pictures.hpp"
#include "warren/paper/maze_drawing.hpp"
#include "warren/paper/render.hpp"

namespace warren::testing {
namespace {

/// The real codec is tested under Wine.
class AbsentCodec final : public PictureCodec {
public:
    Result<Picture> decode(std::string_view, Progress&) override {
        return fail("picture.damaged"_text);
    }
    Result<std::string> encode_png(const Picture&, Progress&) override {
        return fail("disk.full"_text);
    }
    Result<std::string> encode_colour_png(Size, std::span<const std::uint32_t>) override {
        return fail("disk.full"_text);
    }
};

/// What the reader would see of the map's PNG.
Picture maze_picture(const Map& map, const Trail& solution = {}) {
    struct KeepingCodec final : PictureCodec {
        Result<Picture> decode(std::string_view, Progress&) override { return kept; }
        Result<std::string> encode_png(const Picture& picture, Progress&) override {
            kept = picture;
            return {};
        }
        Result<std::string> encode_colour_png(Size size,
                                              std::span<const std::uint32_t> pixels) override {
            kept = Picture(size);
            std::ranges::transform(pixels, kept.pixels.begin(), ink_of);
            return {};
        }
        Picture kept;
    } codec;
    REQUIRE(maze_png(codec, map, solution));
    return codec.kept;
}

Map export_sample(int index, Random& random) {
    if (index % 3 != 0) return scribbled_map(random);
    const Point cells = any_tile({9, 9}, random);
    return generated_map({5 + 2 * cells.x, 5 + 2 * cells.y}, index / 3);
}

Map furnished_map(Random& random) {
    Map map = scribbled_map(random);
    const auto floor_tile = [&] {
        const Point tile = any_tile(map.grid.size(), random);
        map.grid.set(tile, Tile::floor);
        return tile;
    };
    const std::array titles{"", "花园 // 1", " \"a\"\n\\x41 ", "mode: snake", "caf\xE9"};
    map.title = titles[random.below(titles.size())];
    if (random.below(2) == 0) map.comments = {" limit: 3", "", "/ 注释 // #S#"};
    map.mode = map_modes()[random.below(map_modes().size())];
    if (rules_of(map.mode).parts.pieces) map.mode = Mode::maze;
    if (random.below(2) == 0) map.limit = 1 + random.below(999);
    if (random.below(2) == 0) map.cat = floor_tile();
    if (random.below(2) == 0) map.heading = all_directions[random.below(4)];
    if (random.below(4) == 0) map.goals.clear();
    map.pace = {1 + static_cast<int>(random.below(3)), 3 + static_cast<int>(random.below(8))};
    map.quota = static_cast<int>(random.below(20));
    map.hug_walls = random.below(2) == 0;
    map.fastest_beat_ms = static_cast<int>(random.below(2) * 90);
    for (std::uint32_t left = random.below(max_tunnels + 1); left > 0; --left) {
        const Tunnel tunnel{floor_tile(), floor_tile()};
        if (tunnel.first != tunnel.second) map.tunnels.push_back(tunnel);
    }
    return map;
}

}  // namespace

TEST_CASE("A .maze file holds every field of a map") {
    Random random(1);
    for (int i = 0; i < repeats(300, 100'000); ++i) {
        const Map map = furnished_map(random);
        const std::string text =
            maze_text(map, MazeFormat::maze, i % 2 == 0 ? route_in(map) : Trail());
        INFO(text);
        const ReadResult opened = read_maze_text(MemoryFiles::decoded(text));
        REQUIRE(opened);
        REQUIRE(opened->map == map);
    }
}

TEST_CASE("Version 1 of the .maze format stays as it is") {
    const std::string text =
        "Warren map 1\ntitle: Two holes\nmode: campaign\nlimit: 40\npace: 2/3\nheading: right\n"
        "quota: 5\nhug walls: yes\nfastest beat: 90\n\n#######\n#S.1.C#\n#1...G#\n#######\n";
    const Result<Map> map = read_map(text);
    REQUIRE(map);
    CHECK(sketch(*map) == "#######/#S....#/#....G#/#######");
    CHECK(map->tunnels == std::vector<Tunnel>{{{3, 1}, {1, 2}}});
    CHECK(map->cat == Point{5, 1});
    CHECK(write_map(*map) == text);
    CHECK(read_as("\xEF\xBB\xBFwarren MAP 1\r\nLimit = 9 // tight\r\npace：1／3\r\n\r\n  ####  "
                  "\r\n  #se#\r\n") == "####/#SG#");
}

TEST_CASE("Comments survive, wherever they stood") {
    const Result<Map> map = read_map(
        "By Ada\n// top\nWarren map 1 // v\ntitle: a // b\nlimit: 9 // tight\n#SG# //row\n// end");
    REQUIRE(map);
    CHECK(write_map(*map) ==
          "Warren map 1\n// By Ada\n// top\n// v\n// tight\n//row\n// end\ntitle: a // b\n"
          "limit: 9\n\n#SG#\n");
}

TEST_CASE("A file has a format only if saving over it would keep what it is") {
    const auto format_of = [](std::string_view text) {
        const ReadResult opened = read_maze_text(text);
        REQUIRE(opened);
        return opened->format;
    };
    CHECK(format_of("Warren map 1\n// mine\n#SG#\n") == MazeFormat::maze);
    CHECK(format_of("11111\r\n10001\r\n11111\r\n\r\n") == MazeFormat::map_data);
    CHECK(format_of("1,1,1,1\n1,2,3,1\n1,1,1,1") == MazeFormat::csv);
    CHECK(format_of("wall: #\n.S.\n#.G\n") == MazeFormat::txt);
    for (const std::string_view other :
         {"Warren map 1\n// caf\xEF\xBF\xBD\n#SG#\n", "#####\n#S G#\n#####\n",
          "#####\n#S.E#\n#####\n", "#####\n#S.G#\n#####\nMy first maze\n", "00000\n01110\n00000\n",
          "1;1;1;1\n1;2;3;1\n1;1;1;1", "+--+--+\n|     |\n+--+--+\n",
          "#####\n#S.G#\n#####\n\n#####\n#G.S#\n#####\n"}) {
        INFO(other);
        CHECK(!format_of(other));
    }
}

TEST_CASE("A format names what it leaves out") {
    Map map = generated_map({9, 9}, 1);
    CHECK(left_out_of(MazeFormat::txt, map).empty());
    map.title = "Mine";
    CHECK(left_out_of(MazeFormat::svg, map).empty());
    map.limit = 40;
    map.cat = {3, 3};
    CHECK(left_out_of(MazeFormat::maze, map).empty());
    CHECK(left_out_of(MazeFormat::csv, map).in(Language::english) ==
          "A .csv file leaves out these parts of the map: title, limit, cat. A .maze file keeps "
          "them.");
}

TEST_CASE("A solution passes the tiles that the winning moves do") {
    for (const Setup& setup :
         {Setup{.mode = Mode::maze}, Setup{.mode = chase_mode, .board = StockLevel{3}},
          Setup{.mode = campaign_mode, .board = StockLevel{5}}}) {
        const GameResult game = load_game(setup);
        const Map& map = (*game)->map();
        const Result<Trail> trail = solution_of(**game);
        REQUIRE(trail);
        CHECK(trail->front() == map.start);
        CHECK(std::ranges::count(map.goals, trail->back()) == 1);
        std::size_t jumps = 0;
        for (std::size_t i = 1; i < trail->size(); ++i) {
            const Point from = (*trail)[i - 1];
            const Point to = (*trail)[i];
            if (manhattan_distance(from, to) <= 1) continue;
            ++jumps;
            CHECK(std::ranges::count(map.tunnels, Tunnel{from, to}) +
                      std::ranges::count(map.tunnels, Tunnel{to, from}) ==
                  1);
        }
        CHECK(trail->size() == 1 + (*game)->solve(Progress::unwatched())->size() + jumps);
        for (const MazeFormat format : {MazeFormat::map_data, MazeFormat::csv, MazeFormat::txt}) {
            CHECK(read_as(maze_text(map, format, *trail)) == sketch(map));
        }
        CHECK(sketch(read_maze_pixels(maze_picture(map, *trail))) == sketch(map));
    }
}

TEST_CASE("No line is drawn for a wait or a jump") {
    const Map map = *read_map("Warren map 1\n#######\n#S.#.G#\n#######\n");
    const Trail trail{{1, 1}, {1, 1}, {2, 1}, {4, 1}, {5, 1}};
    CHECK(maze_text(map, MazeFormat::txt, trail) == "#######\n#S*#*G#\n#######\n");
    const Picture picture = maze_picture(map, trail);
    CHECK(picture.at({64, 48}) == Ink::route);
    CHECK(picture.at({96, 48}) == Ink::light);
    CHECK(sketch(read_maze_pixels(maze_picture(map, trail))) == sketch(map));
}

TEST_CASE("A space at the end of a .maze row is floor, and uneven indentation is not") {
    const auto rows = [](const std::string& body) { return read_as("Warren map 1\n" + body); };
    CHECK(rows("#####\n S.G#\n#####") == "#####/.S.G#/#####");
    CHECK(rows("   S.#\n  #.G \n") == ".S.#/#.G.");
    CHECK(rows("####\n#SG  // open\n####") == "####/#SG./####");
    CHECK(rows("####\n  #SG#\n\t####") == "####/#SG#/####");
    CHECK(rows("####  \n  #SG#\n  ####") == "####/#SG#/####");
    CHECK(rows("####\n#SG\n####").starts_with("Line 3: This row has 3 tiles"));
}

TEST_CASE("Commas and quotes in a .maze file survive a spreadsheet") {
    const Map typed = *read_map("Warren map 1\ntitle: Ann's \"big\", big one\ngoal: 1,0\n#S.#\n");
    for (const std::string_view saved :
         {"Warren map 1\n\"title: Ann's \"\"big\"\", big one\"\n\"goal: 1,0\"\n#S.#\n",
          "Warren map 1,\n\"title: Ann's \"\"big\"\"\", big one\ngoal: 1,0\n#S.#,\n"}) {
        CAPTURE(saved);
        const Result<Map> read = read_map(saved);
        CHECK((read && *read == typed));
    }
    CHECK(read_map("Warren map 1\ntitle: a\u00A0b,\n#SG#\n")->title == "a\u00A0b,");
}

TEST_CASE("A faulty .maze file names line and cause") {
    const auto error_in = [](const std::string& body) { return read_as("Warren map 1\n" + body); };
    CHECK(error_in("limt: 4\n#SG#").starts_with("Line 2: Setting \"limt\": There is no such"));
    CHECK(error_in("pace: 3/2\n#SG#").starts_with("Line 2: Setting \"pace\": It takes moves"));
    CHECK(error_in("limit: 1\nlimit: 2\n#SG#").ends_with("It is given twice."));
    CHECK(error_in("#SG#\n###").starts_with("Line 3: This row has 3 tiles"));
    CHECK(error_in("#S?#").starts_with("Line 2: \"?\" is not a tile"));
    CHECK(error_in("#S1#").starts_with("Line 2: Tunnel 1 must have"));
    CHECK(error_in("goal: 0,0\n#S.#").starts_with("Line 2: 0,0 is in a wall"));
    CHECK(error_in("#.G#").starts_with("The map has no start"));
    CHECK(read_as("Warren map 3\n#SG#").starts_with("It was saved by a newer Warren"));
}

TEST_CASE("Text exports open again as the same maze") {
    Random random(2);
    for (int i = 0; i < repeats(150, 30'000); ++i) {
        const Map map = export_sample(i, random);
        for (const MazeFormat format : {MazeFormat::map_data, MazeFormat::csv, MazeFormat::txt}) {
            const std::string text = maze_text(map, format, i % 2 == 0 ? route_in(map) : Trail());
            INFO(text);
            CHECK(read_as(text) == sketch(map));
        }
    }
}

TEST_CASE("A text export keeps its goals, however many there are") {
    const Map map = *read_map("Warren map 1\n#######\n#S...G#\n#GGGGG#\n#GGGGG#\n#######\n");
    for (const MazeFormat format : {MazeFormat::map_data, MazeFormat::csv, MazeFormat::txt}) {
        CHECK(read_as(maze_text(map, format, {})) == sketch(map));
    }
}

TEST_CASE("The start of a long cell list, in any order, is not taken for a maze too large") {
    constexpr int side = 210;
    std::string text;
    for (int y = side - 1; y > 0; --y) {
        for (int x = 0; x < side; ++x) {
            text += std::to_string(x) + ' ' + std::to_string(y) + " 1 1 1 1\n";
        }
    }
    CHECK(read_as(text).starts_with("Cell (0, 0) is missing"));
}

TEST_CASE("Every row under an exported wall line is a row") {
    CHECK(read_as("wall: 1\n0000000\n0444430\n0200000\n0000000\n") ==
          "......./.....G./.S...../.......");
    CHECK(read_as("wall: 1\n0,0,0\n1,0,0\n2,4,0\n3,1,0\n") == ".../#../S../G#.");
}

TEST_CASE("Picture exports open again as the same maze") {
    Random random(3);
    for (int i = 0; i < repeats(12, 3'000); ++i) {
        const Map map = export_sample(i, random);
        CHECK(sketch(read_maze_pixels(maze_picture(map, i % 2 == 0 ? route_in(map) : Trail()))) ==
              sketch(map));
    }
    for (const int width : {201, 501, 601, 1001, 1201}) {
        const Map map = generated_map({width, 5}, width);
        CHECK(sketch(read_maze_pixels(maze_picture(map, route_in(map)))) == sketch(map));
    }
}

TEST_CASE("What each format holds") {
    Map map = read_maze_text("11111\n10001\n11101\n11111\n")->map;
    CHECK(maze_text(map, MazeFormat::map_data) == "11111\n10001\n11101\n11111\n");
    CHECK(maze_text(map, MazeFormat::map_data, route_in(map)) == "11111\n12441\n11131\n11111\n");
    CHECK(maze_text(map, MazeFormat::csv).starts_with("1,1,1,1,1\n1,0,0,0,1\n"));
    CHECK(maze_text(map, MazeFormat::txt, route_in(map)) == "#####\n#S**#\n###G#\n#####\n");
    CHECK(std::ranges::count(maze_picture(map).pixels, Ink::route) == 0);
    CHECK(std::ranges::count(maze_picture(map, route_in(map)).pixels, Ink::route) > 0);

    map.title = "<b> & \x01";
    const std::string svg = *maze_svg(map, route_in(map));
    CHECK(svg.find("<title>&#60;b&#62; &#38;  </title>") != std::string::npos);
    CHECK(svg == to_svg(drawing_of(lines_of(map, route_in(map))), map.title));
    CHECK(svg.find("#f29a4a") != std::string::npos);
    CHECK(maze_svg(map)->find("#f29a4a") == std::string::npos);
    CHECK(!maze_svg({Grid({max_svg_side + 1, max_svg_side}, Tile::floor)}));
}

TEST_CASE("Saving goes by the extension, and opening by the content") {
    MemoryFiles files;
    AbsentCodec codec;
    const Map map = generated_map({9, 7}, 1);
    REQUIRE(save_maze_file(files, codec, "我的 迷宫.MapData", *maze_format_for("我的 迷宫.MapData"),
                           map));
    files.put("wrong.png", files.get("我的 迷宫.MapData"));
    CHECK(sketch(open_maze_file(files, codec, "wrong.png")) == sketch(map));

    std::string wide = "\xFF\xFE";
    for (const char c : maze_text(map, MazeFormat::txt)) wide += {c, '\0'};
    files.put("wide.txt", wide);
    CHECK(sketch(open_maze_file(files, codec, "wide.txt")) == sketch(map));
    CHECK(sketch(open_maze_file(files, codec, "none.txt")) == "none.txt: There is no such file.");

    const MemoryFiles::Contents before = files.contents();
    CHECK(maze_format_for("a.txt/txt")
              .error()
              .in(Language::english)
              .starts_with("Its name must end in"));
    CHECK(!save_maze_file(files, codec, "wrong.png", MazeFormat::png, map));
    files.fill_disk();
    CHECK(!save_maze_file(files, codec, "wide.txt", MazeFormat::txt, map));
    CHECK(files.contents() == before);
}

TEST_CASE("A binary micromouse file runs from the corner to the centre") {
    std::string bytes;
    for (int x = 0; x < 16; ++x) {
        for (int y = 0; y < 16; ++y) {
            bytes += static_cast<char>((y == 15) + 2 * (x == 15) + 4 * (y == 0) + 8 * (x == 0));
        }
    }
    bytes[0] |= 2;
    bytes[16] |= 8;
    MemoryFiles files(MemoryFiles::Contents{{"a.maz", bytes}});
    AbsentCodec codec;
    const ReadResult opened = open_maze_file(files, codec, "a.maz");
    REQUIRE(opened);
    CHECK(opened->map.start == Point{1, 31});
    CHECK(opened->map.goals == std::vector<Point>{{15, 15}, {17, 15}, {15, 17}, {17, 17}});
    CHECK(opened->map.grid.is_wall({2, 31}));
    CHECK(opened->map.grid.is_floor({2, 29}));
}

TEST_CASE("A maze that is too wide is refused from the start of its file") {
    std::string text;
    while (text.size() < 1'100'000) text += std::string(max_side, '1') + "01\n";
    // A reader that got this far would take the drawing for the maze.
    text += "\n+--+--+\n|     |\n+--+--+\n";
    std::string wide = "\xFF\xFE";
    for (const char c : text) wide += {c, '\0'};
    for (const std::string& bytes : {text, wide}) {
        MemoryFiles files(MemoryFiles::Contents{{"wide.txt", bytes}});
        AbsentCodec codec;
        CHECK(sketch(open_maze_file(files, codec, "wide.txt"))
                  .starts_with("wide.txt: The maze is larger"));
    }
}

TEST_CASE("A maze with too many rows is refused at the first row past the limit") {
    const std::string row = std::string(68, '1') + "01\n";
    std::string text;
    for (int y = 0; y < max_side; ++y) text += row;
    // Only a reader that got to the end would complain of that instead.
    MemoryFiles files(
        MemoryFiles::Contents{{"full.txt", text}, {"tall.txt", text + row + "1101\n"}});
    AbsentCodec codec;
    if (repeats(0, 1) > 0) CHECK(open_maze_file(files, codec, "full.txt"));
    CHECK(sketch(open_maze_file(files, codec, "tall.txt"))
              .starts_with("tall.txt: The maze is larger"));
}

TEST_CASE("Many mazes in one file are not one that is too large") {
    const std::string maze = maze_text(generated_map({101, 5}, 1), MazeFormat::txt);
    std::string text;
    for (int rows = 0; rows <= max_side; rows += 5) text += maze + '\n';
    CHECK(read_as(text) == read_as(maze));
}

TEST_CASE("Reading and writing can be cancelled") {
    const Map map = generated_map({9, 9}, 1);
    Progress cancelled;
    cancelled.cancel();
    for (const MazeFormat format : {MazeFormat::maze, MazeFormat::csv, MazeFormat::txt}) {
        CHECK_THROWS_AS(maze_text(map, format, {}, cancelled), Cancelled);
        CHECK_THROWS_AS(read_maze_text(maze_text(map, format), {}, cancelled), Cancelled);
    }
    CHECK_THROWS_AS(maze_svg(map, {}, cancelled), Cancelled);
    AbsentCodec codec;
    CHECK_THROWS_AS(maze_png(codec, map, {}, cancelled), Cancelled);
    CHECK_THROWS_AS(read_maze_pixels(maze_picture(map), {}, cancelled), Cancelled);
}

}  // namespace warren::testing
