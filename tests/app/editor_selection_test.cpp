#include <catch2/catch.hpp>

#include "app/editor_player.hpp"
#include "support/soak.hpp"
#include "warren/base/strings.hpp"
#include "warren/formats/map_message.hpp"
#include "warren/maze/random.hpp"
#include "warren/rules/puzzle/rows.hpp"

namespace warren::testing {
namespace {

struct Workbench {
    explicit Workbench(Map map) : document(std::move(map)) {}

    std::string rows() const { return typed_rows(document.map()); }
    TextId refusal() { return tools.take_refusal().id(); }

    void drag(Point from, Point to) {
        tools.press(from, tools.tool());
        tools.move(to);
        tools.release();
    }

    MapDocument document;
    Toolbox tools{document};
};

void make_random_edit(Workbench& bench, Random& random, Clipping& clipping) {
    const Map& map = bench.document.map();
    const auto below = [&](std::size_t bound) { return static_cast<int>(random.below(bound)); };
    const auto tile = [&] { return Point{below(map.grid.width()), below(map.grid.height())}; };
    Toolbox& tools = bench.tools;
    const int action = below(12);
    if (action == 0) {
        tools.choose(static_cast<Tool>(below(numbered_tools)));
    } else if (action == 1 && rules_of(map.mode).parts.pieces) {
        tools.choose(static_cast<Piece>(below(static_cast<int>(Piece::fox) + 1)));
    } else if (action == 2) {
        tools.choose(Tool::select);
    } else if (action == 3) {
        return tools.turn(static_cast<Turn>(below(4)));
    } else if (action == 4 && !tools.selected().empty()) {
        clipping = tools.copy();
        if (below(2) == 0) tools.cut(clipping);
        return;
    } else if (action == 5) {
        return tools.paste(clipping, tile());
    } else if (action == 6) {
        const bool changed = change_game(bench.document, map_modes()[below(map_modes().size())]) &&
                             resize_map(bench.document, {5 + below(4), 5 + below(4)});
        changed ? bench.document.commit() : bench.document.roll_back();
        return tools.choose(Tool::select);
    }
    const Point from = tile();
    bench.drag(from, tile());
    tools.finish();
}

}  // namespace

TEST_CASE("editor: the whole map mirrors and turns, with its arrows") {
    const auto [turn, rows] = GENERATE(table<Turn, std::string>({
        {Turn::mirror_sideways, "1<S/G1^"},
        {Turn::mirror_upside_down, "V1G/S>1"},
        {Turn::clockwise, ">S/1V/G1"},
        {Turn::anticlockwise, "1G/^1/S<"},
    }));
    Workbench bench(typed_map("puzzle", "S>1/^1G"));
    const Map before = bench.document.map();
    bench.tools.turn(turn);
    CHECK(puzzle_rows(bench.document.map()) == puzzle_rows(typed_map("puzzle", rows)));
    bench.document.undo();
    CHECK((bench.document.map() == before));
    CHECK_FALSE(bench.document.can_undo());
}

TEST_CASE("editor: a snake's heading turns, and a duel's halves stay alike") {
    Workbench snake(typed_map("snake", "..S../.....", "heading: right"));
    snake.tools.turn(Turn::clockwise);
    CHECK(snake.document.map().heading == Direction::down);
    CHECK(snake.document.map().start == Point{1, 2});

    Workbench duel(typed_map("duel", ".S...../#.....#/......."));
    duel.tools.turn(Turn::clockwise);
    CHECK(duel.refusal() == "editor.halves_match"_text);
    duel.tools.select({0, 1, 1, 1});
    duel.drag({0, 1}, {2, 2});
    CHECK(duel.rows() == ".S...../......./..#.#..");
}

TEST_CASE("editor: a selection gives back what it has passed over, and four turns change nothing") {
    Workbench bench(typed_map("puzzle", "S....G/.K>==./.#..~./......"));
    const Map before = bench.document.map();
    bench.tools.choose(Tool::select);
    bench.drag({1, 1}, {2, 1});
    bench.drag({1, 1}, {3, 1});
    CHECK(bench.rows() == "S....G/...K>./.#..~./......");
    bench.drag({3, 1}, {5, 3});
    CHECK(bench.rows() == "S....G/...==./.#..~./....K>");
    bench.drag({4, 3}, {1, 1});
    for (int i = 0; i < 4; ++i) bench.tools.turn(Turn::clockwise);
    CHECK((bench.document.map() == before));
}

TEST_CASE("editor: what the game needs is never covered or cut") {
    Workbench bench(typed_map("puzzle", "S.#~G/.F1.1"));
    bench.tools.select({2, 0, 2, 1});
    bench.drag({2, 0}, {0, 0});
    CHECK(bench.refusal() == "editor.stays"_text);
    CHECK(bench.rows() == "S~..G/.F1.1");

    bench.tools.select({0, 0, 1, 1});
    bench.drag({0, 0}, {4, 0});
    CHECK(bench.refusal() == "editor.in_the_way"_text);
    CHECK(bench.rows() == "S~..G/.F1.1");

    bench.tools.select({3, 0, 2, 2});
    Clipping clipping = bench.tools.copy();
    bench.tools.cut(clipping);
    CHECK(bench.rows() == "S~..G/.F...");
    bench.tools.paste(clipping, {2, 0});
    CHECK(bench.rows() == "S~.G./.F...");
}

TEST_CASE("editor: a paste adds tunnels and goals, moves the fox, and suits the game") {
    Workbench bench(typed_map("puzzle", "1F1G/S.../...."));
    bench.tools.select({0, 0, 4, 1});
    const Clipping clipping = bench.tools.copy();
    bench.tools.paste(clipping, {3, 2});
    CHECK(bench.rows() == "1.1G/S.../2F2G");

    Workbench maze(typed_map("maze", "S..G/####"));
    maze.tools.paste(clipping, {0, 1});
    CHECK(maze.refusal() == "editor.left_out"_text);
    CHECK(maze.rows() == "S..G/...G");

    Workbench small(typed_map("maze", "S.G"));
    small.tools.paste(clipping, {});
    CHECK(small.refusal() == "editor.no_room"_text);
    CHECK_FALSE(small.document.can_undo());
}

TEST_CASE("editor: any edits leave a map that reads back, and each is one step") {
    const int seed = GENERATE(range(0, repeats(25, 2000)));
    CAPTURE(seed);
    Random random(seed);
    Workbench bench(typed_map("puzzle", "S.1.#./.F>.=./#..1.B/.~.K.G/......"));
    Clipping clipping{{Grid({1, 1}, Tile::wall)}};
    for (int edit = 0; edit < 80; ++edit) {
        const Map before = bench.document.map();
        make_random_edit(bench, random, clipping);
        const Map after = bench.document.map();
        INFO(write_map(before) << write_map(after));
        const Result<Map> read = read_map(write_map(after));
        REQUIRE(read);
        REQUIRE(read->pieces == after.pieces);
        REQUIRE(read->tunnels.size() == after.tunnels.size());
        REQUIRE(write_map(*read) == write_map(after));
        if (after == before || random.below(3) > 0) continue;
        bench.document.undo();
        REQUIRE((bench.document.map() == before));
        bench.document.redo();
        REQUIRE((bench.document.map() == after));
    }
}

TEST_CASE("editor: mouse, keys and gamepad select, move and mirror alike") {
    const Map map = typed_map("maze", "S#..../#...../.....G");
    const std::string wanted = "...#S./....#./.....G";
    MapMaker mouse(map);
    mouse.tap('E');
    mouse.click_on("editor.select"_text);
    mouse.drag({0, 0}, {1, 1});
    mouse.drag({0, 0}, {3, 0});
    mouse.click_on("editor.mirror_sideways"_text);
    CHECK(typed_rows(mouse.map()) == wanted);

    using enum KeyName;
    MapMaker keys(map);
    for (const KeyName key : {character_key('E'), character_key('V'), space, right, down, space,
                              space, right, right, right, space, character_key('F')}) {
        keys.tap(key);
    }
    CHECK(typed_rows(keys.map()) == wanted);

    MapMaker pad(map);
    pad.command(CommandId::edit);
    for (int i = 0; i < numbered_tools; ++i) pad.tap(pad_x);
    for (const KeyName button : {pad_a, pad_right, pad_down, pad_a, pad_a, pad_right, pad_right,
                                 pad_right, pad_a, pad_y}) {
        pad.tap(button);
    }
    const auto focus = [&] {
        const std::vector<Element> all = pad.app.elements().elements;
        return std::ranges::find_if(all, &Element::focused)->name;
    };
    for (int i = 0; i < 12; ++i) pad.tap(pad_up);
    for (int i = 0; i < 6 && focus() != Message("editor.mirror_sideways"_text).in({}); ++i)
        pad.tap(pad_left);
    pad.tap(pad_a);
    CHECK(typed_rows(pad.map()) == wanted);
}

TEST_CASE("editor: a part goes through the clipboard, until something else is copied") {
    MapMaker player(typed_map("maze", "S##.../....../.....G"));
    player.tap('E');
    player.tap('V');
    player.drag({1, 0}, {2, 0});
    player.chord('X');
    player.point_at({3, 1});
    player.chord('V');
    CHECK(typed_rows(player.map()) == "S...../...##./.....G");

    player.host.clipboard.content = map_message(typed_map("snake", "..S../....."));
    player.chord('V');
    CHECK(player.map().mode == snake_mode);
    player.chord('Z');
    CHECK(typed_rows(player.map()) == "S...../...##./.....G");
}

TEST_CASE("editor: the animals of a game in play go along with their tiles") {
    MapMaker player(chase_mode);
    player.command(CommandId::turn_based);
    for (int i = 0; i < 2; ++i) player.steer(Direction::right);
    const Facts before = facts_of(player.game());
    player.tap('E');
    player.tap('T');
    player.tap('F');
    player.chord('Z');
    player.tap('E');
    const auto turned_with_map = [](Point tile) { return Point{5 - tile.y, tile.x}; };
    CHECK(player.game().setup().midgame() ==
          Midgame{turned_with_map(*before.player), turned_with_map(*before.cat), 2, 2});
}

TEST_CASE("editor: a copied map survives a chat program") {
    Map map = typed_map("puzzle", ">S=~~B/1.K.D1/!F#..G");
    map.title = "Mind the ``` gap";
    MapMaker author(map);
    author.chord('C');
    const std::string copied = author.host.clipboard.content;
    author.tap('E');
    author.host.clipboard = {};
    author.chord('C');
    CHECK(author.host.clipboard.content == copied);

    author.host.clipboard = {};
    author.chord('A');
    author.chord('C');
    CHECK(author.host.clipboard.content == copied);

    const auto each_line = [&](const std::string& before, const std::string& after) {
        std::string text;
        for (std::string_view rest = copied; !rest.empty();)
            text.append(before).append(take_line(rest)).append(after);
        return text;
    };
    const std::string file = write_map(map);
    for (const std::string& message :
         {copied, file, each_line("", "\r\n"), each_line("    ", " \r\n"), each_line("\t", "\n\n"),
          each_line("> ", "\n"), each_line("\xC2\xA0\xC2\xA0", "\n"),
          "Try this one:\n" + copied + "Good luck!", "```text\n" + copied + "```",
          "[12:01] Ann: ```" + file.substr(0, file.size() - 1) + "``` have fun"}) {
        CAPTURE(message);
        MapMaker reader;
        reader.host.clipboard = {Pasted::Kind::text, message};
        reader.chord('V');
        REQUIRE(reader.game().setup().map());
        CHECK(write_map(*reader.game().setup().map()) == file);
    }
}

}  // namespace warren::testing
