#include <catch2/catch.hpp>

#include "app/player.hpp"
#include "editor/editor_screen.hpp"
#include "opening/legend_screen.hpp"

namespace warren::testing {
namespace {

void paste_text(Player& player, const std::string& text) {
    player.host.frame.has_pixels = false;
    player.host.clipboard = {Pasted::Kind::text, text};
    player.chord('V');
}

/// The button in that symbol's row.
std::optional<Element> legend_button(Player& player, const std::string& symbol, TextId use) {
    for (const Element& each : player.app.elements().elements) {
        if (each.value == symbol && each.name == Message(use).in(Language::english)) return each;
    }
    return std::nullopt;
}

void set_symbol(Player& player, const std::string& symbol, TextId use) {
    player.click(legend_button(player, symbol, use).value().pixels.centre());
}

}  // namespace

TEST_CASE("a text in doubt gets a legend, and opens as the legend says") {
    Player player;
    paste_text(player, "qzqqq\nzqzzm\nkqzqw\n");
    REQUIRE(player.is_on<LegendScreen>());
    set_symbol(player, "q", "legend.floor"_text);
    set_symbol(player, "z", "legend.wall"_text);
    set_symbol(player, "m", "legend.start"_text);
    set_symbol(player, "w", "legend.start"_text);
    set_symbol(player, "k", "legend.goal"_text);
    CHECK(legend_button(player, "m", "legend.floor"_text)->selected);
    CHECK(!legend_button(player, "q", "legend.start"_text)->enabled);
    player.click_on("legend.accept"_text);
    const Map wanted = *setup_on({".#...", "#.##.", "G.#.S"}).map();
    CHECK(player.game().map().grid == wanted.grid);
    CHECK(player.game().map().start == wanted.start);
    CHECK(player.game().map().goals == wanted.goals);

    player.command(CommandId::read_again);
    CHECK(legend_button(player, "w", "legend.start"_text)->selected);
}

TEST_CASE("a reading that was not meant is changed, and usual markers are taken as set") {
    Player player;
    CHECK(!player.parts().action_for({CommandId::read_again}));
    paste_text(player, "#######\n#S.G.E#\n#.s.$.#\n#.$...#\n#######\n");
    if (!player.is_on<LegendScreen>()) player.command(CommandId::read_again);
    set_symbol(player, "s", "legend.start"_text);
    set_symbol(player, "S", "legend.wall"_text);
    set_symbol(player, "G", "legend.floor"_text);
    set_symbol(player, "E", "legend.floor"_text);
    set_symbol(player, "$", "legend.goal"_text);
    player.click_on("legend.accept"_text);
    const Map& map = player.game().map();
    CHECK(map.start == Point{2, 2});
    CHECK(map.goals == std::vector<Point>{{4, 2}, {2, 3}});
    CHECK(map.grid.is_wall({1, 1}));
    player.tap('2');
    CHECK(!player.parts().action_for({CommandId::read_again}));
}

TEST_CASE("numbers of several digits are symbols of their own in a legend") {
    const std::string text = "10,10,11,10\n10,1,0,11\n10,10,11,10\n";
    const ReadResult read = read_maze_text(
        text, {.legend = SymbolUses{
                   {"10", SymbolUse::wall}, {"11", SymbolUse::wall}, {"0", SymbolUse::start}}});
    REQUIRE(read);
    CHECK(read->map.grid == setup_on({"####", "#..#", "####"}).map()->grid);
    CHECK(read->map.start == Point{2, 1});
    CHECK(!read_maze_text(text, {.legend = SymbolUses{{"11", SymbolUse::start}}}));
}

TEST_CASE("stated ends that fit both ways are asked about, and nothing opens until then") {
    Player player;
    paste_text(player, "start: (1, 3)\nend: (2, 1)\n#####\n#...#\n#...#\n#...#\n#####\n");
    REQUIRE(player.is_on<LegendScreen>());
    player.click_on("legend.accept"_text);
    REQUIRE(player.is_on<LegendScreen>());
    const bool row_first = GENERATE(false, true);
    player.click_on({"legend.ends_by"_text,
                     Message(row_first ? "from.row_first"_text : "from.column_first"_text, 2, 0)});
    player.click_on("legend.accept"_text);
    CHECK(player.game().map().start == (row_first ? Point{3, 1} : Point{1, 3}));
}

TEST_CASE("a legend pages through many symbols, and serves the editor too") {
    Player player;
    player.command(CommandId::edit);
    paste_text(player, "##########\n#hijklmno#\n#qruvwxyz#\n##########\n");
    REQUIRE(player.is_on<LegendScreen>());
    CHECK(!legend_button(player, "z", "legend.goal"_text));
    for (int page = 0; page < 3 && !legend_button(player, "z", "legend.goal"_text); ++page)
        player.click_on("legend.symbols"_text);
    set_symbol(player, "z", "legend.goal"_text);
    player.click_on("legend.accept"_text);
    CHECK(player.is_on<EditorScreen>());
    CHECK(player.sees("editor.map_pasted"_text));
}

TEST_CASE("the route is copied in either order, which is a hint") {
    Player player(setup_on({"####", "#S.#", "##G#"}));
    player.command(CommandId::copy_route, 0);
    CHECK(player.host.clipboard.content == "(1,1) (2,1) (2,2)");
    player.command(CommandId::copy_route, 1);
    CHECK(player.host.clipboard.content == "(1,1) (1,2) (2,2)");
    CHECK(player.stats().hints > 0);
}

TEST_CASE("a pasted route is checked, and its first wrong step is named and shown") {
    Player player(setup_on({"#####", "#S..#", "#.#.#", "###G#"}));
    const auto marks_a_step = [&] {
        player.look();
        return std::ranges::count(player.host.frame.picture().pixels, rgb(0xE0281C)) > 0;
    };
    player.command(CommandId::check_route);
    CHECK(player.sees("route.no_text"_text));
    player.host.clipboard = {Pasted::Kind::text, "R D D"};
    player.chord('V');
    CHECK(player.sees({"check.wrong_step"_text, 2, "(2,1)", "(2,2)", "check.hits_wall"_text}));
    CHECK(marks_a_step());
    player.host.clipboard.content = "[(1,1), (1,2), (1,1), (2,1), (3,1), (3,2), (3,3)]";
    player.tap(KeyName::enter);
    CHECK(player.sees({"check.longer"_text, 6, 2, 4}));
    CHECK(!marks_a_step());
    player.host.clipboard.content = "(9000,70) (1,1)";
    player.chord('V');
    CHECK(player.sees({"check.wrong_start"_text, "(9000,70)", "(1,1)"}));
    CHECK(player.stats().hints == 0);
}

}  // namespace warren::testing
