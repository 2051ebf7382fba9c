#include <catch2/catch.hpp>

#include "app/editor_player.hpp"
#include "editor/editor_screen.hpp"
#include "support/every_game.hpp"
#include "ui/question.hpp"
#include "warren/formats/map_file.hpp"

namespace warren {

using testing::MapMaker;

TEST_CASE("editor: with no change, the game goes on untouched") {
    MapMaker player;
    player.steer(Direction::right);
    const Game* const before = &player.game();
    player.tap('E');
    player.click_tile({4, 2});
    player.click_tile({4, 2});
    CHECK_FALSE(player.profile.draft());
    player.tap('E');
    CHECK(player.is_on<PlayScreen>());
    CHECK(&player.game() == before);
    CHECK_FALSE(player.stats().edited);
}

TEST_CASE("editor: a chase plays on with the changes, and Undo goes back to before them") {
    MapMaker player(chase_mode);
    player.command(CommandId::turn_based);
    for (int i = 0; i < 2; ++i) player.steer(Direction::right);
    const Facts before = facts_of(player.game());
    player.tap('E');
    player.click_tile(*before.player);
    CHECK(player.was_told({"editor.buried"_text, "rules.rabbit"_text}));
    player.click_tile({5, 1});
    CHECK(player.verdict().headline == Message("editor.win_beats"_text, 6));
    player.tap('E');

    CHECK(player.game().setup().midgame() == Midgame{*before.player, before.cat, 2, 2});
    CHECK(player.game().map().grid.is_wall({5, 1}));
    CHECK(player.stats().edited);
    player.chord('Z');
    CHECK(player.game().map().grid.is_floor({5, 1}));
    CHECK(player.game().moves().size() == 2);
    CHECK_FALSE(player.stats().edited);
}

TEST_CASE("editor: trying a map out keeps its steps, even one that now buries the rabbit") {
    MapMaker player;
    player.tap('E');
    player.click_tile({1, 0});
    player.tap('E');
    player.steer(Direction::up);
    player.tap('E');
    player.chord('Z');
    CHECK(player.was_told("editor.game_starts_again"_text));
    player.tap('E');
    CHECK(facts_of(player.game()).player == Point{1, 1});
}

TEST_CASE("editor: keys and gamepad draw as the mouse does") {
    MapMaker mouse;
    mouse.tap('E');
    mouse.click_on("editor.line"_text);
    const Camera& camera = mouse.editor().camera();
    mouse.send(Pointer{Pointer::Kind::press, camera.pixel_of(Point{2, 1})});
    mouse.send(Pointer{Pointer::Kind::move, camera.pixel_of(Point{2, 3})});
    mouse.send(Pointer{Pointer::Kind::release, camera.pixel_of(Point{2, 3})});
    CHECK(mouse.verdict().headline == Message("editor.win_steps"_text, 12));

    MapMaker keys;
    keys.tap('E');
    keys.steer(Direction::right);
    keys.down(KeyName::space);
    for (int i = 0; i < 2; ++i) keys.steer(Direction::down);
    keys.up(KeyName::space);
    CHECK((keys.map() == mouse.map()));

    MapMaker pad;
    pad.command(CommandId::edit);
    for (const KeyName button : {KeyName::pad_x, KeyName::pad_right, KeyName::pad_a,
                                 KeyName::pad_down, KeyName::pad_down, KeyName::pad_a}) {
        pad.tap(button);
    }
    pad.tap(KeyName::pad_y);
    pad.tap(KeyName::pad_a);
    CHECK((pad.game().map() == mouse.map()));
}

TEST_CASE("editor: a campaign map is made, saved, reopened and won") {
    MapMaker player;
    player.command(CommandId::new_map);
    player.tap(KeyName::tab);
    for (int i = 0; i < 5; ++i) player.tap(KeyName::up);
    for (int i = 0; i < static_cast<int>(campaign_mode); ++i) player.tap(KeyName::right);
    player.click_on("editor.create"_text);
    player.tap('8');
    player.click_tile({5, 2});
    player.click_tile({15, 12});
    player.tap(KeyName::f2);
    player.fill_in(0, "Mole & me");
    player.fill_in(5, "120");
    player.fill_in(2, "1");
    player.tap(KeyName::enter);
    player.save_as("mole.maze");
    CHECK_FALSE(player.profile.draft());

    MapMaker other(player.crash());
    other.tap('E');
    other.command(CommandId::open_recent, 0);
    REQUIRE((other.map() == player.map()));
    CHECK(other.map().title == "Mole & me");
    CHECK(other.map().tunnels == std::vector<Tunnel>{{{5, 2}, {15, 12}}});
    CHECK((other.map().fastest_beat_ms == 120 && other.map().quota == 1));
    other.tap('E');
    const auto game = other.parts().session.shared_game();
    other.win();
    CHECK(game->outcome() == Outcome::won);
}

TEST_CASE("editor: the settings are one step, and stepping through the games loses nothing") {
    MapMaker player(chase_mode);
    player.tap('E');
    const Map before = player.map();
    player.tap(KeyName::f2);
    player.tap(KeyName::down);
    for (std::size_t i = 0; i < map_modes().size(); ++i) player.tap(KeyName::right);
    CHECK((player.map() == before));
    player.fill_in(1, "5");
    CHECK(player.sees({"editor.cut_off"_text, "rules.goal"_text, 7, 1}));
    player.type("0");
    player.fill_in(2, "40");
    player.tap(KeyName::down);
    player.tap(KeyName::right);
    player.tap(KeyName::enter);
    CHECK(player.app.title() == "Map editor – Warren");
    CHECK((player.map().grid.width() == 50 && player.map().limit == 40));
    CHECK(player.map().pace == Pace{5, 9});
    player.chord('Z');
    CHECK((player.map() == before));
}

TEST_CASE("editor: a Backspace takes one letter from a title that is longer than can be typed") {
    testing::Player player;
    player.disk->put("a maze for the first week of term.txt", "#####\n#S.G#\n#####\n");
    player.send(FileDrop{"a maze for the first week of term.txt"});
    player.tap('E');
    player.tap(KeyName::f2);
    player.backspace();
    CHECK(player.parts().keeper.work()->document.map().title ==
          "a maze for the first week of term.tx");
}

TEST_CASE("editor: a file that cannot hold the map does not save the work") {
    MapMaker player;
    player.tap('E');
    player.click_tile({4, 2});
    player.save_as("plain.txt");
    CHECK_FALSE(player.profile.draft());
    CHECK((read_maze_text(player.disk->get("plain.txt"))->map == player.map()));

    player.tap('7');
    player.click_tile({4, 4});
    player.host.chosen_file = "cat.csv";
    player.command(CommandId::quit);
    player.click_on("command.save"_text);
    CHECK(player.disk->exists("cat.csv"));
    CHECK(player.was_told("editor.only_a_copy"_text));
    CHECK_FALSE(player.host.has_quit);

    player.disk->fail_when([](auto, const std::string& path) { return path.starts_with("full"); });
    player.save_as("full.maze");
    CHECK(player.is_on<Question>());
    CHECK(player.profile.draft());
}

TEST_CASE("editor: unsaved work is asked about at every way out") {
    MapMaker player;
    player.disk->put("other.maze", write_map(furnished_map(walled_room({5, 5}), Mode::maze)));
    player.tap('E');
    player.click_tile({4, 2});
    const Map work = player.map();
    const std::vector<decltype(Event::what)> ways_out{
        KeyPress{{KeyName::escape}}, Command{CommandId::quit}, FileDrop{"other.maze"}};
    for (const auto& way : ways_out) {
        player.send(way);
        REQUIRE(player.is_on<Question>());
        player.tap(KeyName::escape);
    }
    player.command(CommandId::level, 1);
    REQUIRE(player.is_on<EditorScreen>());

    player.tap('E');
    player.command(CommandId::level, 1);
    player.tap('E');
    player.click_on("editor.show_it"_text);
    CHECK((player.map() == work));
    player.command(CommandId::quit);
    player.click_on("editor.discard"_text);
    CHECK(player.host.has_quit);
    CHECK(MapMaker(player.crash()).is_on<PlayScreen>());
}

TEST_CASE("editor: unsaved work comes back after a crash, and saves to its file") {
    MapMaker player;
    player.tap('E');
    player.save_as("mine.maze");
    player.click_tile({4, 2});

    MapMaker again(player.crash());
    REQUIRE(again.is_on<EditorScreen>());
    CHECK(again.was_told("editor.recovered"_text));
    CHECK((again.map() == player.map()));
    again.chord('S');
    CHECK(again.disk->get("mine.maze") == write_map(player.map()));
    again.tap(KeyName::escape);
    CHECK(again.is_on<PlayScreen>());

    // A map that was being tried out comes back as the game, and is still unsaved.
    player.tap('E');
    MapMaker playing(player.crash());
    REQUIRE(playing.is_on<PlayScreen>());
    playing.tap('E');
    playing.tap(KeyName::escape);
    CHECK(playing.is_on<Question>());
}

TEST_CASE("editor: no words are cut short, in either language") {
    for (const Language language : {Language::english, Language::chinese}) {
        MapMaker player(chase_mode);
        player.parts().preferences.change(
            [&](Settings& settings) { settings.language = language; });
        const auto clipped = [&] {
            player.look();
            return player.ui().painter().take_clipped_text();
        };
        player.tap('E');
        player.click_tile({4, 2});
        player.verdict();
        for (const char digit : std::string_view("1234567890")) {
            player.tap(digit);
            CHECK(clipped().empty());
        }
        player.tap(KeyName::f2);
        player.tap(KeyName::down);
        for (int i = 0; i < 3; ++i) {
            CHECK(clipped().empty());
            player.tap(KeyName::left);
        }
    }
}

TEST_CASE("editor: Save goes by how a file was read, whatever its name") {
    MapMaker player;
    const std::string drawing = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";
    player.disk->put("drawing.maze", drawing);
    player.disk->put("map.txt", "Warren map 1\n// By Bo\n\n#####\n#S.G#\n#...#\n#####\n");
    player.tap('E');
    player.send(FileDrop{"drawing.maze"});
    player.chord('S');
    CHECK(player.disk->get("drawing.maze") == drawing);

    player.send(FileDrop{"map.txt"});
    player.click_tile({2, 2});
    player.chord('S');
    CHECK((*read_map(player.disk->get("map.txt")) == player.map()));
    CHECK(player.disk->get("map.txt").find("// By Bo") != std::string::npos);
}

TEST_CASE("editor: Save asks when the file has changed on the disk, after a crash too") {
    MapMaker first;
    first.tap('E');
    first.save_as("mine.maze");
    first.click_tile({4, 2});
    MapMaker second(first.crash());
    MapMaker& player = GENERATE(false, true) ? first : second;
    player.disk->put("mine.maze", "theirs");
    player.chord('S');
    CHECK(player.disk->get("mine.maze") == "theirs");
    player.click_on("editor.overwrite"_text);
    CHECK(player.disk->get("mine.maze") == write_map(player.map()));
}

TEST_CASE("editor: a map that is being tried out is asked about if the profile cannot keep it") {
    MapMaker player;
    player.disk->fail_when(
        [](auto, const std::string& path) { return path.starts_with("profile"); });
    player.tap('E');
    player.click_tile({4, 2});
    player.tap('E');
    player.command(CommandId::quit);
    REQUIRE_FALSE(player.host.has_quit);
    player.host.chosen_file = "kept.maze";
    player.click_on("command.save"_text);
    CHECK(read_map(player.disk->get("kept.maze"))->grid.is_wall({4, 2}));
    CHECK(player.host.has_quit);
}

TEST_CASE("editor: a change takes a share code out of the title, and a stock map's is translated") {
    MapMaker player;
    player.disk->put("coded.maze", "Warren map 1\ntitle: 420G-0000-07RJ\n\n#####\n#S.G#\n#...#\n");
    player.tap('E');
    player.send(FileDrop{"coded.maze"});
    player.click_tile({2, 2});
    CHECK(player.map().title.empty());
    player.chord('Z');
    CHECK(player.map().title == "420G-0000-07RJ");

    testing::Player chinese(
        Launch{.game = Replay{{.mode = campaign_mode}}, .language = Language::chinese});
    chinese.tap('E');
    CHECK(chinese.sees("campaign.lawn"_text));
}

}  // namespace warren
