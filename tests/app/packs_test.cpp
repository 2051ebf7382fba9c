#include <catch2/catch.hpp>
#include <fstream>

#include "app/editor_player.hpp"
#include "ui/question.hpp"
#include "warren/formats/pack.hpp"

namespace warren::testing {
namespace {

MemoryFiles::Contents pack_in(const std::string& folder) {
    return {{folder + "/level 1.maze", "Warren map 1\ntitle: First\n\n#S..G#\n"},
            {folder + "/Level 2.MAZE", "Warren map 2\nmode: puzzle\n\nSFFG\n"},
            {folder + "/level 10.maze", "Warren map 2\r\nmode: puzzle\r\n\r\nSKD.G\r\n"},
            {folder + "/._level 1.maze", "left by a Mac"},
            {folder + "/notes.txt", "Have fun"},
            {folder + "/more/level 3.maze", "Warren map 1\n\nSG\n"}};
}

void win_and_wait(Player& player) {
    player.win();
    player.wait(3000);
}

}  // namespace

TEST_CASE("packs: names are in natural order") {
    const std::vector<std::string_view> names{
        "01.maze", "1.maze",   "1a.maze",   "2.maze", "10.maze",    "99999999999999999999999.maze",
        "a.maze",  "a 2.maze", "A 10.maze", "B.maze", "第2关.maze", "第10关.maze"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (std::size_t j = 0; j < names.size(); ++j) {
            CAPTURE(names[i], names[j]);
            CHECK(comes_naturally_before(names[i], names[j]) == (i < j));
        }
    }
    CHECK(pack_of(R"(C:\mine\1.maze)") == R"(C:\mine)");
    CHECK(pack_of(R"(E:\1.maze)") == R"(E:\)");
}

TEST_CASE("packs: a folder opens from the menu, by a drop and from the command line") {
    const auto disk = std::make_shared<MemoryFiles>(pack_in("mine"));
    const int way = GENERATE(0, 1, 2);
    Player player(way == 2 ? Launch{.file = FileRequest{"mine"}} : Launch(), disk);
    player.host.chosen_file = "mine";
    if (way == 0) player.command(CommandId::open_pack);
    if (way == 1) player.send(FileDrop{"mine"});
    CHECK(player.sees({"pack.totals"_text, 0, 6, 0, 2}));
    CHECK(player.sees({"pack.unreadable"_text, 1}));
    CHECK(player.sees(Message::verbatim("Level 2.MAZE")));
    player.tap(KeyName::enter);
    CHECK(player.game().map().title == "First");
}

TEST_CASE("packs: Next level passes over a bad file, and goes on after a restart") {
    MapMaker player(pack_in("mine"));
    player.send(FileDrop{"mine"});
    player.tap('1');
    player.steer(Direction::right);
    player.tap('R');
    player.steer(Direction::right);

    MapMaker again(player.crash());
    CHECK(again.game().moves().size() == 1);
    CHECK(write_replay(again.parts().session.replay()).find("mine") == std::string::npos);
    for (int i = 0; i < 2; ++i) again.steer(Direction::right);
    again.wait(3000);
    again.click_on("ending.next_level"_text);
    CHECK(again.game().map().title == "level 10");
    const Message cause = read_pack_level(*again.disk, "mine/Level 2.MAZE").error();
    CHECK(again.was_told({"pack.passed_over"_text, "Level 2.MAZE", cause}));
    win_and_wait(again);
    again.click_on("ending.next_level"_text);
    CHECK(again.sees({"pack.totals"_text, 6, 6, 2, 2}));
}

TEST_CASE("packs: stars follow a level that is moved or renamed, but not one that is changed") {
    MapMaker player(pack_in("mine"));
    for (const char level : {'1', '3'}) {
        player.send(FileDrop{"mine"});
        player.tap(level);
        win_and_wait(player);
    }
    MemoryFiles::Contents disk = player.crash();
    disk["moved/a.maze"] = "Warren map 1\n// A remark.\ntitle: Other\n\n#S..G#\n";
    disk["moved/b.maze"] = "Warren map 2\nmode: puzzle\n\nSK.DG\n";
    MapMaker again(disk);
    again.send(FileDrop{"moved"});
    CHECK(again.sees({"pack.totals"_text, 3, 6, 1, 2}));
}

// Players have such files, so neither the sample nor what is expected of it may ever change.
TEST_CASE("packs: stored stars still belong to their levels, and a stored game to its pack") {
    MemoryFiles::Contents disk;
    for (const char* const name : {"records.txt", "games.txt", "map-1.txt"}) {
        std::ifstream file(std::string("tests/samples/2/pack-profile/") + name, std::ios::binary);
        disk[std::string("profile/") + name] = {std::istreambuf_iterator<char>(file), {}};
    }
    MapMaker player(disk);
    const Records& records = player.profile.records();
    CHECK(records.pack_stars(level_fingerprint(typed_map("maze", "#S..G#"))) == 2);
    CHECK(records.pack_stars(level_fingerprint(typed_map("puzzle", "S1KD/1>FG"))) == 3);
    CHECK(player.stats().pack_level == R"(C:\Mine\level 1.maze)");
    CHECK(player.game().player() == Point{2, 0});
}

TEST_CASE("packs: the list pages, and a folder with too many levels or none is refused") {
    MemoryFiles::Contents disk{{"other/notes.txt", "Nothing here"}};
    for (std::size_t i = 1; i <= max_pack_levels + 1; ++i) {
        disk["big/" + std::to_string(i) + ".maze"] = "";
        if (i <= 23) disk["mine/" + std::to_string(i) + ".maze"] = "Warren map 1\n\nSG\n";
    }
    MapMaker player(disk);
    const auto refusal_of = [&](const std::string& folder) {
        player.send(FileDrop{folder});
        const TextId id = dynamic_cast<Question&>(player.ui().top()).text().id();
        player.tap(KeyName::escape);
        return id;
    };
    CHECK(refusal_of("big") == "pack.too_many"_text);
    CHECK(refusal_of("other") == "pack.empty"_text);
    player.send(FileDrop{"mine"});
    player.tap(KeyName::page_down);
    player.tap(KeyName::pad_right_shoulder);
    player.tap(KeyName::enter);
    CHECK(player.stats().pack_level == "mine/21.maze");
}

}  // namespace warren::testing
